#include "app/figures/dbscan/pictures.hpp"

#include <fmt/format.h>

#include "app/figures/scatter.hpp"
#include "app/narration/text.hpp"

namespace shoal {
namespace {

constexpr int mostPointsWithTerritory = 400;
constexpr std::size_t mostNeighbourLines = 80;

/// The outline of what lies within eps of a row. Empty where the picture cannot show it truly.
std::vector<Vec> reachOf(const DbscanRun& run, int row) {
  const Stage& stage = *run.stage;
  if (!stage.showsEverything()) return {};
  const Vec at = stage.position(row);
  const double eps = run.options.eps;
  if (run.metric == Metric::euclidean) return ellipse(at, {eps, 0}, {0, eps});
  if (run.metric == Metric::manhattan) return {at + Vec{eps, 0}, at + Vec{0, eps}, at - Vec{eps, 0}, at - Vec{0, eps}};
  if (eps > 1) return {};
  // Under cosine distance it is a wedge from the origin, here cut off far outside the data.
  const double far = 30 * (stage.bounds.low.length() + stage.bounds.high.length());
  std::vector<Vec> wedge{{0, 0}};
  for (const double side : {-1.0, 0.0, 1.0}) {
    const double angle = std::atan2(at.y, at.x) + side * std::acos(1 - eps);
    wedge.push_back(Vec{std::cos(angle), std::sin(angle)} * far);
  }
  return wedge;
}

/// What the core points reach. Earlier clusters go on top, as they keep the border points that two could claim.
void addTerritory(Figure& figure, const DbscanRun& run, const DbscanState& state, const Palette& palette) {
  if (run.stage->size() > mostPointsWithTerritory || run.metric == Metric::cosine) return;
  for (const int row : run.trace().examined | std::views::reverse) {
    if (state.states[row] != PointState::core) continue;
    figure.add(Path{.points = reachOf(run, row), .fill = mix(palette.card, palette.cluster(state.labels[row]), 0.12)},
               fmt::format("reach {}", row));
  }
}

std::vector<Dot> stateDots(const DbscanState& state, const Palette& palette) {
  std::vector<Dot> dots = dotsOf({state.labels}, palette);
  const bool named = std::ssize(dots) <= mostNamedPoints;
  for (std::size_t row = 0; row < dots.size(); ++row) {
    Dot& dot = dots[row];
    switch (state.states[row]) {
      case PointState::unvisited:
        dot.size = named ? 90 : 65;
        break;
      case PointState::noiseForNow:
        dot = {palette.ink, Glyph::cross, static_cast<std::uint8_t>(named ? 75 : 100)};
        break;
      case PointState::queued:
        dot.glyph = Glyph::diamond;
        dot.size = 115;
        break;
      case PointState::border:
        dot.glyph = Glyph::ring;
        dot.size = 110;
        break;
      case PointState::core:
        break;
    }
  }
  return dots;
}

void addNeighbourhood(Figure& figure, const DbscanRun& run, int row, bool counted, const Palette& palette) {
  const Stage& stage = *run.stage;
  figure.add(Path{reachOf(run, row), {palette.ink, 1.5, !counted}, palette.ink.faded(counted ? 0.04 : 0), true}, "eps");
  if (!counted || run.neighbours(row).size() > mostNeighbourLines) return;
  for (const int other : run.neighbours(row)) {
    if (other == row) continue;
    figure.add(Path{.points = {stage.position(row), stage.position(other)},
                    .stroke = {palette.ink.faded(0.6)},
                    .trim = dotRadius(stage.size()) + 1},
               fmt::format("link {} {}", row, other));
  }
}

}  // namespace

Figure pictureOf(const DbscanRun& run, Step step, const Palette& palette) {
  const Stage& stage = *run.stage;
  const DbscanState& state = run.stateAt(step);
  const StepRange shown = run.examinations(step);
  const bool finished = step.phase == run.lastPhase();
  const int current = run.trace().examined[std::max(0, shown.end - 1)];
  Figure figure = scatterFrame(stage);
  figure.legend = {
      {"Core", palette.cluster(0)}, {"Border", palette.cluster(0), Glyph::ring}, {"Noise", palette.ink, Glyph::cross}};
  addTerritory(figure, run, state, palette);
  addPoints(figure, stage, stateDots(state, palette));
  for (const SharedBorder& shared : run.sharedBorders()) {
    if (state.states[shared.row] != PointState::border) continue;
    figure.add(Mark{stage.position(shared.row),
                    Glyph::square,
                    1.2 * dotRadius(stage.size()) + 4,
                    {},
                    {palette.cluster(shared.clusters[1]), 2}},
               fmt::format("shared {}", shared.row));
  }
  if (!finished) {
    figure.legend.insert(figure.legend.end(),
                         {{"In the queue", palette.cluster(0), Glyph::diamond}, {"Not yet seen", palette.faint}});
    addNeighbourhood(figure, run, current, shown.end > 0, palette);
    if (shown.end > 0) figure.add(ringAround(stage, current, palette.ink), "examined");
  }
  addClusterNumbers(figure, stage, {state.labels}, palette);
  return figure;
}

Figure illustrationOf(const DbscanRun& run, Step step, const Focus& focus, const Palette& palette) {
  const Stage& stage = *run.stage;
  const std::vector<int> chain = run.chain(step, focus.earlier, focus.selected);
  Figure figure;
  if (chain.empty()) addNeighbourhood(figure, run, focus.selected, true, palette);
  for (std::size_t link = 1; link < chain.size(); ++link) {
    figure.add(Path{.points = {stage.position(chain[link - 1]), stage.position(chain[link])},
                    .stroke = {palette.ink, 3},
                    .trim = dotRadius(stage.size())});
  }
  if (!chain.empty()) figure.add(ringAround(stage, focus.earlier, palette.ink));
  return figure;
}

Figure kDistanceFigure(const KDistances& sorted, const DbscanOptions& options, const Palette& palette) {
  constexpr int mostDrawn = 400;
  const std::vector<double>& distances = sorted.distances;
  const auto count = static_cast<int>(distances.size());
  const auto cores = static_cast<int>(std::ranges::upper_bound(distances, options.reach()) - distances.begin());
  // A few far outliers would flatten the bend, which is what the plot is for.
  const double typical = distances[(count - 1) * 9LL / 10];
  const double highest = 1.15 * (typical > 0            ? std::min(distances.back(), 3 * typical)
                                 : distances.back() > 0 ? distances.back()
                                                        : 1);
  Figure figure{
      .title = "k-distance plot",
      .description = fmt::format("From {} to {}. {} at or below eps, and so core.", text::number(distances.front()),
                                 text::number(distances.back()), text::count(cores, "point is", "points are")),
      .bounds = {{0.5, 0}, {count + 0.5, highest}},
      .x = {.title = fmt::format("Points, by the eps they need for minPts = {}: {} core", options.minPts,
                                 text::count(cores)),
            .wholeNumbers = true,
            .grid = false}};
  Path curve{.stroke = {palette.accent, 2}};
  const int drawn = std::min(count, mostDrawn);
  for (std::int64_t sample = 0; sample < drawn; ++sample) {
    const auto rank = static_cast<int>(sample * (count - 1) / std::max(1, drawn - 1));
    curve.points.push_back({rank + 1.0, distances[rank]});
  }
  figure.add(Boxes{{{{{0.5, 0}, {cores + 0.5, std::min(options.eps, highest)}}, palette.accent.faded(0.1)}}});
  figure.add(curve);
  for (int rank = 0; rank < count && count <= 40; ++rank) {
    figure.add(Mark{curve.points[rank], rank < cores ? Glyph::disc : Glyph::ring, 3.5, palette.accent});
  }
  const double level = std::min(options.eps, highest);
  figure.add(Rule{level, false, {palette.ink, 1.5}});
  figure.add(Label{{0.5, level},
                   (options.eps > highest ? "↑ eps " : "↕ eps ") + text::number(options.eps),
                   palette.card,
                   palette.ink,
                   {0, -11}});
  return figure;
}

Grid stateGrid(const DbscanState& state) {
  Grid grid{"Points by state", 6, {{"State"}, {"Core"}, {"Border"}, {"Noise"}, {"Queued"}, {"Unseen"}, {"Points"}}};
  std::array<int, statesInGrid.size()> counts{};
  for (const PointState each : state.states) ++counts[std::to_underlying(each)];
  for (const PointState each : statesInGrid) grid.cells.push_back({text::count(counts[std::to_underlying(each)])});
  return grid;
}

}  // namespace shoal
