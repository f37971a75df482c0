#include "app/model/stage.hpp"

#include "app/model/job_codec.hpp"
#include "app/model/parameters.hpp"
#include "app/narration/text.hpp"
#include "engine/core/error.hpp"
#include "engine/metrics/classical_scaling.hpp"

namespace shoal {
namespace {

std::shared_ptr<const Points> pointsOf(const SharedDataset& data) {
  return data->distances ? nullptr : std::shared_ptr<const Points>(data, &data->points);
}

std::shared_ptr<const DistanceTable> tableOf(const SharedDataset& data) {
  return data->distances ? std::shared_ptr<const DistanceTable>(data, &*data->distances) : nullptr;
}

void placePoints(Stage& stage, const Points* projected) {
  const Points& points = projected ? *projected : *stage.points;
  const int x = projected ? 0 : stage.xColumn;
  const int y = projected ? 1 : stage.yColumn;
  auto positions = std::make_shared<std::vector<Vec>>(stage.size());
  const double* point = points.values.data();
  Bounds bounds;
  for (Vec& position : *positions) {
    position = {point[x], points.dims > 1 ? point[y] : 0};
    bounds.include(position);
    point += points.dims;
  }
  stage.bounds = bounds;
  stage.positions = std::move(positions);
}

}  // namespace

std::string Stage::nameOf(int row) const { return text::literal(data->nameOf(row)); }

Vec Stage::project(Point point) const {
  if (view == View::columns) return {point[xColumn], point.size() > 1 ? point[yColumn] : 0};
  const Points projected = components->project({{point.begin(), point.end()}, points->dims});
  return {projected[0][0], projected[0][1]};
}

std::vector<double> Stage::placed(Vec position, Point original) const {
  std::vector<double> point(original.begin(), original.end());
  point.resize(points->dims);
  const auto place = [&](int column, double value) {
    point[column] = standardisation ? standardisation->means[column] + value * standardisation->scales[column] : value;
  };
  place(xColumn, position.x);
  if (points->dims > 1) place(yColumn, position.y);
  return point;
}

Points Stage::toClustered(Points original) const {
  return standardisation ? standardisation->toStandard(std::move(original)) : original;
}

Points Stage::toOriginal(Points clustered) const {
  return standardisation ? standardisation->toOriginal(std::move(clustered)) : clustered;
}

std::optional<int> Stage::rowNear(Vec place, double reach) const {
  std::optional<int> nearest;
  double least = reach * reach;
  for (int row = 0; row < size(); ++row) {
    const Vec offset = position(row) - place;
    // Of points in one place, the last is the one on top.
    if (dot(offset, offset) > least) continue;
    least = dot(offset, offset);
    nearest = row;
  }
  return nearest;
}

Input Input::of(const SharedStage& stage, Metric metric) {
  return {stage->points, tableOf(stage->data), metric, {stage}};
}

const Points& Input::coordinates(std::string_view method) const {
  if (!points) {
    refuse(
        "{} takes means, so it needs coordinates, and a distance table has none. Try k-medoids, which needs only "
        "distances.",
        method);
  }
  return *points;
}

SharedStage Input::stageFor(const SharedStage& present) const {
  return present->points == points && present->data == stage.value->data ? present : stage.value;
}

Preparation::Result Preparation::run(const Progress& progress) const {
  Result result;
  if (table) {
    DistanceMap map = classicalScaling(*table, progress);
    result.projected = std::move(map.points);
    result.stress = map.stress;
    return result;
  }
  if (standardise) {
    result.standardisation = standardisationOf(*points, progress.part(0, 0.2));
    result.standardised = result.standardisation->toStandard(*points);
  }
  if (findComponents) {
    const Points& clustered = standardise ? result.standardised : *points;
    result.components = pca(clustered, 2, progress.part(0.2, 0.9));
    result.projected = result.components->project(clustered, progress.part(0.9, 1));
  }
  return result;
}

SharedStage StageBuilder::update(Host& host, const Document& document, const Settings& settings) {
  const SharedDataset& data = document.data;
  const Preparation wanted{
      pointsOf(data), tableOf(data), settings.isOn(parameters::standardise), data->points.dims > 2, {data}};
  const bool needsWork = data->size() > 0 && (wanted.table || wanted.standardise || wanted.findComponents);
  if (!needsWork || dataEpoch_ != document.dataEpoch) job_.forget();
  dataEpoch_ = document.dataEpoch;
  const Prepared prepared = needsWork ? job_.update(host, wanted) : nullptr;
  if (needsWork && !prepared) return nullptr;

  const SharedDataset& shown = prepared ? prepared->request.data.value : data;
  const int lastColumn = shown->points.dims - 1;
  const bool chosen = lastColumn > 1;
  const int x = chosen ? std::min(settings.whole(parameters::xColumn), lastColumn) : 0;
  const int y = chosen ? std::min(settings.whole(parameters::yColumn), lastColumn) : 1;
  const int projection = settings.whole(parameters::projection);
  return stage_.get(shown, prepared, projection, x, y, [&] {
    Stage stage{.data = shown, .dataEpoch = dataEpoch_, .points = pointsOf(shown), .xColumn = x, .yColumn = y};
    if (prepared) {
      const Preparation::Result& result = prepared->result;
      if (result.standardisation) stage.points = {prepared, &result.standardised};
      if (result.components && projection == 0) stage.view = Stage::View::components;
      if (shown->distances) stage.view = Stage::View::distanceMap;
      stage.standardisation = result.standardisation;
      stage.components = result.components;
      stage.stress = result.stress;
    }
    placePoints(stage, stage.view == Stage::View::columns ? nullptr : &prepared->result.projected);
    return std::make_shared<const Stage>(std::move(stage));
  });
}

template struct JobCodec<Preparation>;

}  // namespace shoal
