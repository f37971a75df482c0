#include "app/figures/scatter.hpp"

#include <fmt/format.h>

#include "app/narration/arithmetic.hpp"
#include "app/narration/text.hpp"
#include "engine/core/grouped_rows.hpp"
#include "engine/metrics/labels.hpp"

namespace shoal {
namespace {

constexpr int mostListedClusters = 12;

std::string axisTitle(const Stage& stage, int axis) {
  if (stage.view == Stage::View::distanceMap) return {};
  if (stage.view == Stage::View::components) {
    return fmt::format("Component {} ({} of the variance)", axis + 1, text::percent(stage.components->shares[axis]));
  }
  if (axis >= stage.points->dims) return {};
  const std::string& column = stage.data->columns[axis == 0 ? stage.xColumn : stage.yColumn];
  if (stage.standardisation) return column + ", standardised";
  return column == (axis == 0 ? "x" : "y") ? "" : column;
}

Bounds roomAround(const Stage& stage) {
  if (stage.bounds.empty()) return {{0, 0}, {12, 8}};
  const double extent = std::max(stage.bounds.size().x, stage.bounds.size().y);
  const double margin = extent > 0 ? extent * (stage.size() <= mostNamedPoints ? 0.11 : 0.05) : 4;
  return {stage.bounds.low - Vec{margin, margin}, stage.bounds.high + Vec{margin, margin}};
}

}  // namespace

Figure scatterFrame(const Stage& stage) {
  return {.title = "Scatter plot",
          .description = text::count(stage.size(), "point") + ".",
          .bounds = roomAround(stage),
          .equalScales = true,
          .x = {axisTitle(stage, 0)},
          .y = {axisTitle(stage, 1)},
          .expectsLegend = true};
}

Figure plainScatter(const Stage& stage, const Palette& palette) {
  Figure figure = scatterFrame(stage);
  addPoints(figure, stage, std::vector<Dot>(stage.size(), {palette.faint}));
  return figure;
}

double dotRadius(int pointCount) {
  if (pointCount <= mostNamedPoints) return 10.5;
  return std::clamp(17 / std::pow(pointCount, 0.25), 0.7, 6.0);
}

std::vector<Dot> dotsOf(const Partition& partition, const Palette& palette) {
  std::vector<Dot> byLabel{{palette.faint}};
  for (int cluster = 0, count = clusterCount(partition.labels); cluster < count; ++cluster) {
    byLabel.push_back({palette.cluster(partition.colourOf(cluster))});
  }
  std::vector<Dot> dots(partition.labels.size());
  std::ranges::transform(partition.labels, dots.begin(), [&](int label) { return byLabel[label + 1]; });
  return dots;
}

void addPoints(Figure& figure, const Stage& stage, std::vector<Dot> dots) {
  const auto shown = std::make_shared<const std::vector<Dot>>(std::move(dots));
  Cloud cloud{stage.positions, shown, dotRadius(stage.size())};
  for (int row = 0; row < stage.size() && stage.size() <= mostNamedPoints; ++row)
    cloud.names.push_back(stage.nameOf(row));
  figure.add(std::move(cloud), "points");
  for (int row = 0; row < stage.size() && stage.size() <= mostNamedPoints; ++row) {
    const auto stacked = std::ranges::count(*stage.positions | std::views::drop(row), stage.position(row));
    if (stacked > 1 && stacked == std::ranges::count(*stage.positions, stage.position(row))) {
      const Colour colour = (*shown)[row].colour;
      figure.add(Label{stage.position(row), fmt::format("×{}", stacked), inkOn(colour), colour, {22, -16}});
    }
  }
}

void addClusterNumbers(Figure& figure, const Stage& stage, const Partition& partition, const Palette& palette) {
  const int count = clusterCount(partition.labels);
  if (count > mostListedClusters) return;
  // Many long tags would hide each other, and the points.
  const std::string_view word = count <= 4 ? "Cluster " : "";
  struct Ends {
    Vec top;
    Vec bottom;
  };
  std::vector<std::optional<Ends>> clusters(count);
  for (int row = 0; row < stage.size(); ++row) {
    if (partition.labels[row] == noise) continue;
    const Vec at = stage.position(row);
    std::optional<Ends>& ends = clusters[partition.labels[row]];
    if (!ends) ends = Ends{at, at};
    if (at.y > ends->top.y) ends->top = at;
    if (at.y < ends->bottom.y) ends->bottom = at;
  }
  for (int cluster = 0; cluster < count; ++cluster) {
    const std::optional<Ends>& ends = clusters[cluster];
    if (!ends) continue;
    // At the edge of the plot a tag would be pushed back onto its points, so it goes to the side with more room.
    const bool above = stage.bounds.high.y - ends->top.y >= ends->bottom.y - stage.bounds.low.y;
    const Vec offset{0, (above ? -1 : 1) * (dotRadius(stage.size()) + 15)};
    const Colour colour = palette.cluster(partition.colourOf(cluster));
    figure.add(
        Label{above ? ends->top : ends->bottom, fmt::format("{}{}", word, cluster + 1), inkOn(colour), colour, offset},
        fmt::format("number {}", cluster));
  }
}

Mark ringAround(const Stage& stage, int row, Colour colour) {
  return {.at = stage.position(row), .radius = std::max(dotRadius(stage.size()), 3.0) + 3, .stroke = {colour, 2}};
}

Label tagBetween(Vec from, Vec to, std::string text, const Palette& palette) {
  // Beside the line rather than on it, where a short line's tag would hide its ends.
  const Vec along = to - from;
  Vec aside = along.length() > 0 ? Vec{along.y, along.x} * (1 / along.length()) : Vec{0, -1};
  if (aside.y > 0) aside = aside * -1;
  return {mix(from, to, 0.5), std::move(text), palette.card, palette.ink, {aside.x * 34, aside.y * 23}};
}

Blob blobAround(const Stage& stage, std::span<const int> rows, Colour colour) {
  std::vector<Vec> places(rows.size());
  std::ranges::transform(rows, places.begin(), [&](int row) { return stage.position(row); });
  return {convexHull(std::move(places)), 2.2 * dotRadius(stage.size()) + 1, colour.faded(0.14)};
}

std::string describeClusters(const Stage& stage, const Partition& partition) {
  const int count = clusterCount(partition.labels);
  std::string words = text::count(stage.size(), "point");
  if (count == 0) return words + ".";
  words += fmt::format(", {}.", text::count(count, "cluster"));
  if (count > mostListedClusters) return words;
  const bool named = stage.size() <= mostNamedPoints;
  const auto sizes = rowsPerCluster(partition.labels);
  const GroupedRows clusters(named ? partition.labels : Labels());
  for (int cluster = 0; cluster < count; ++cluster) {
    words += fmt::format(" Cluster {}: {}.", cluster + 1,
                         named && sizes[cluster] > 0 ? text::names(stage, clusters[cluster], mostNamedPoints)
                                                     : text::count(sizes[cluster], "point"));
  }
  return words;
}

Figure thumbnail(std::span<const Vec> positions, const std::vector<Dot>& dots) {
  constexpr std::size_t mostDots = 150;
  Figure figure{.equalScales = true, .x = {.hidden = true}, .y = {.hidden = true}};
  auto places = std::make_shared<std::vector<Vec>>();
  auto shown = std::make_shared<std::vector<Dot>>();
  for (std::size_t row = 0; row < positions.size(); row += (positions.size() + mostDots - 1) / mostDots) {
    places->push_back(positions[row]);
    shown->push_back(dots[row % dots.size()]);
    figure.bounds.include(positions[row]);
  }
  const double margin = figure.bounds.empty() ? 0 : 0.06 * figure.bounds.size().length();
  figure.bounds = {figure.bounds.low - Vec{margin, margin}, figure.bounds.high + Vec{margin, margin}};
  figure.add(Cloud{places, shown, places->size() <= 30 ? 2.0 : 1.0});
  return figure;
}

}  // namespace shoal
