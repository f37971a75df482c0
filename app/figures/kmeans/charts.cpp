#include "app/figures/kmeans/charts.hpp"

#include <fmt/format.h>

#include "app/figures/scatter.hpp"
#include "app/narration/arithmetic.hpp"
#include "app/narration/text.hpp"
#include "engine/core/grouped_rows.hpp"

namespace shoal {
namespace {

void leaveHeadroom(Bounds& bounds) {
  const double height = bounds.size().y;
  bounds.high.y += 0.08 * height;
  if (bounds.low.y != 0) bounds.low.y -= 0.08 * height;
}

void addReading(Figure& figure, Vec at, const Palette& palette) {
  const bool high = at.y > figure.bounds.low.y + 0.7 * figure.bounds.size().y;
  figure.add(Mark{at, Glyph::disc, 5, palette.accent, {palette.card, 2}}, "reading");
  figure.add(Label{at, text::number(at.y), palette.card, palette.ink, {high ? 36.0 : 14.0, high ? 8.0 : -20.0}},
             "value");
}

}  // namespace

Figure scoreCurve(const CentreRun& run, Step step, const std::string& title, const Palette& palette) {
  Figure figure{.title = title, .x = {.title = "Round", .wholeNumbers = true, .grid = false}};
  Path past{.stroke = {palette.accent, 2}};
  Path whole{.stroke = {palette.faint.faded(0.7), 1.5, true}};
  for (int phase = 2; phase <= run.lastPhase(); ++phase) {
    whole.points.push_back({(phase - 1) / 2.0, run.scoreAfter(phase)});
    figure.bounds.include(whole.points.back());
    if (phase <= step.phase) past.points.push_back(whole.points.back());
  }
  figure.bounds.include({0, std::min(0.0, figure.bounds.low.y)});
  figure.bounds.high.x = run.outline.rounds;
  leaveHeadroom(figure.bounds);
  figure.add(std::move(whole), {}, Figure::Tense::future);
  if (past.points.empty()) {
    figure.description = "Nothing has been measured yet.";
    return figure;
  }
  figure.add(past, "past");
  for (std::size_t index = 0; index < past.points.size() && run.outline.rounds <= 20; ++index) {
    figure.add(Mark{past.points[index], index % 2 == 0 ? Glyph::disc : Glyph::diamond, 3, palette.accent});
  }
  addReading(figure, past.points.back(), palette);
  figure.description = fmt::format("It began at {} and is now {}.", text::number(past.points.front().y),
                                   text::number(past.points.back().y));
  return figure;
}

Figure curveAgainstK(std::span<const double> values, int chosenK, const std::string& title, const Palette& palette) {
  Figure figure{.title = title + " against k",
                .bounds = {{0.6, 0}, {static_cast<double>(values.size()) + 0.4, 0}},
                .x = {.grid = false}};
  Path curve{.stroke = {palette.accent, 2}};
  for (int k = 1; k <= std::ssize(values); ++k) {
    const Vec at{static_cast<double>(k), values[k - 1]};
    figure.x.ticks.push_back({at.x, k == 1 ? "k = 1" : std::to_string(k)});
    if (std::isnan(at.y)) continue;
    curve.points.push_back(at);
    figure.bounds.include(at);
    figure.add(Mark{at, Glyph::disc, 3, palette.accent});
    figure.description += fmt::format("k = {}: {}. ", k, text::number(at.y));
  }
  leaveHeadroom(figure.bounds);
  figure.add(std::move(curve));
  if (chosenK <= std::ssize(values) && !std::isnan(values[chosenK - 1]))
    addReading(figure, {static_cast<double>(chosenK), values[chosenK - 1]}, palette);
  return figure;
}

Grid centresGrid(const Stage& stage, const Labels& labels, const std::vector<std::string>& centres,
                 const std::string& heading, const Palette& palette) {
  Grid grid{"Clusters", 3, {{"Cluster"}, {heading}, {"Points"}}};
  const GroupedRows members(labels, static_cast<int>(centres.size()));
  const bool labelled = clusterCount(labels) > 0;
  for (int cluster = 0; cluster < std::ssize(centres); ++cluster) {
    const std::span<const int> rows = members[cluster];
    std::string listed = stage.size() > mostNamedPoints ? text::count(std::ssize(rows)) : "";
    for (const int row : rows) {
      if (stage.size() <= mostNamedPoints) listed += (listed.empty() ? "" : " ") + stage.nameOf(row);
    }
    if (rows.empty()) listed = labelled ? "none" : "–";
    grid.cells.insert(grid.cells.end(), {{std::to_string(cluster + 1), palette.clusterInk(cluster)},
                                         {centres[cluster]},
                                         {listed, {}, palette.cluster(cluster).faded(rows.empty() ? 0 : 0.12)}});
  }
  return grid;
}

Figure restartThumbnail(const Stage& stage, const Restart& restart, const Palette& palette) {
  const std::vector<int> rows = Random(1).subset(stage.size(), 150);
  std::vector<Vec> places(rows.size());
  std::ranges::transform(rows, places.begin(), [&](int row) { return stage.position(row); });
  // Colours go by first row, so that equal partitions look alike whichever centre took which cluster.
  return thumbnail(places,
                   dotsOf({numberedByFirstRow(nearestCentres(stage.points->select(rows), restart.centres))}, palette));
}

}  // namespace shoal
