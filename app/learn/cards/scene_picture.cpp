#include "app/learn/cards/scene_picture.hpp"

#include "app/figures/scatter.hpp"
#include "app/narration/text.hpp"
#include "engine/core/error.hpp"

namespace shoal::learn {

ScenePicture::ScenePicture(Exhibit exhibit) : exhibit_(std::move(exhibit)) {
  if (exhibit_.document.data->size() > mostPointsInPicture) {
    refuse("A question's picture can have at most {} points.", mostPointsInPicture);
  }
}

Figure ScenePicture::figure(const Palette& palette) const {
  Stage stage{.data = exhibit_.document.data};
  const Points& points = stage.data->points;
  stage.points = std::make_shared<const Points>(points);
  std::vector<Vec> positions(stage.size());
  for (int row = 0; row < points.size(); ++row) positions[row] = {points[row][0], points.dims > 1 ? points[row][1] : 0};
  for (const Vec position : positions) stage.bounds.include(position);
  stage.positions = std::make_shared<const std::vector<Vec>>(std::move(positions));
  return plainScatter(stage, palette);
}

std::vector<Grid> ScenePicture::tables() const {
  constexpr int mostByHand = 12;
  const Dataset& data = *exhibit_.document.data;
  if (data.size() > mostByHand || data.points.dims > mostByHand) return {};
  const int width = data.distances ? data.size() : data.points.dims;
  const std::vector<double>& values = data.distances ? data.distances->values : data.points.values;
  Grid grid{data.distances ? "Distances" : "Coordinates", width + 1, {{"Point"}}};
  for (int column = 0; column < width; ++column) {
    grid.cells.push_back({data.distances ? data.nameOf(column) : data.columns[column]});
  }
  for (int row = 0; row < data.size(); ++row) {
    grid.cells.push_back({data.nameOf(row)});
    for (int column = 0; column < width; ++column)
      grid.cells.push_back({text::number(values[row * width + column], 6)});
  }
  return {grid};
}

}  // namespace shoal::learn
