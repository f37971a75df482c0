#include "app/figures/hierarchy/tree_tables.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/narration/arithmetic.hpp"
#include "app/narration/text.hpp"

namespace shoal {
namespace {

constexpr int mostRowsListed = 64;

Grid::Cell nameCell(const TreeRun& run, int node, const Palette& palette) {
  return {run.nameOf(node), palette.clusterInk(run.colourOf(node))};
}

void addRow(Grid& grid, std::vector<Grid::Cell> cells, Colour fill = {}) {
  for (Grid::Cell& cell : cells) {
    cell.fill = fill;
    grid.cells.push_back(std::move(cell));
  }
}

}  // namespace

Grid distanceGrid(const TreeRun& run, const TreeMoment& moment, const TableExcerpt& excerpt,
                  const ClusterTable& measured, const Palette& palette) {
  const std::vector<DistanceUpdate> updates = excerpt.updates(run, measured);
  const auto between = [&](int a, int b) {
    if (b == excerpt.merged) std::swap(a, b);
    if (a == excerpt.merged) return std::ranges::find(updates, b, &DistanceUpdate::other)->result;
    const auto slot = [&](int node) {
      return static_cast<int>(std::ranges::find(measured.nodes, node) - measured.nodes.begin());
    };
    return measured.distances[slot(a), slot(b)];
  };
  const double largest = std::ranges::max(measured.distances.values);
  const auto cellFor = [&](int a, int b) -> Grid::Cell {
    if (a == b) return {"–", palette.muted};
    const double distance = between(a, b);
    const std::string figure = text::number(distance);
    if (a == excerpt.merged || b == excerpt.merged) return {figure, {}, palette.highlight};
    if (moment.node >= 0 && run.placeOf(a).parent == moment.node && run.placeOf(b).parent == moment.node) {
      return {figure, palette.card, palette.ink};
    }
    return {figure, {}, mix(palette.card, palette.accent, 0.04 + 0.2 * (largest > 0 ? 1 - distance / largest : 1))};
  };

  const auto count = static_cast<int>(excerpt.shown.size());
  const int all = run.tree().leaves - moment.merges;
  Grid grid{
      "Distances between clusters", count + 1, {{count < all ? fmt::format("{} of {}", count, text::count(all)) : ""}}};
  for (const int node : excerpt.shown) grid.cells.push_back(nameCell(run, node, palette));
  for (const int a : excerpt.shown) {
    grid.cells.push_back(nameCell(run, a, palette));
    for (const int b : excerpt.shown) grid.cells.push_back(cellFor(a, b));
  }
  return grid;
}

NodeGrid historyGrid(const TreeRun& run, Step step, int most, const Palette& palette) {
  const TreeMoment moment = run.momentAt(step);
  const int total = run.tree().leaves - 1;
  const int now = moment.node >= 0 ? run.phaseOf(moment.node) : step.phase;
  const int first = std::max(1, std::min(now - most / 2, total - most + 1));
  NodeGrid history{{run.divides() ? "Splits" : "Merges", 5}};
  addRow(history.grid, {{run.divides() ? "Split" : "Merge"}, {"Between"}, {"and"}, {"Points"}, {"Height"}});
  for (int phase = first; phase <= total && phase < first + most; ++phase) {
    const int node = run.nodeOf(phase);
    const auto [a, b] = run.partsOf(node);
    history.nodes.push_back(node);
    addRow(history.grid,
           {{text::count(phase)},
            nameCell(run, a, palette),
            nameCell(run, b, palette),
            {text::count(run.tree().sizeOf(node))},
            {text::number(run.tree().heightOf(node))}},
           node == moment.node ? palette.highlight : Colour{});
  }
  return history;
}

NodeGrid diameterGrid(const TreeRun& run, const TreeMoment& moment, const Palette& palette) {
  NodeGrid widths{{"Diameters", 3}, run.widestClusters(moment.merges, mostRowsListed)};
  addRow(widths.grid, {{"Cluster"}, {"Points"}, {"Diameter"}});
  for (const int node : widths.nodes) {
    addRow(widths.grid,
           {nameCell(run, node, palette),
            {text::count(run.tree().sizeOf(node))},
            {text::number(run.tree().heightOf(node))}},
           node == moment.node ? palette.highlight : Colour{});
  }
  return widths;
}

NodeGrid splinterGrid(const TreeRun& run, const TreeMoment& moment, const Split& split, const Palette& palette) {
  NodeGrid table{{"Averages", 5}};
  addRow(table.grid, {{"Point"}, {"To rest"}, {"To splinter"}, {"Difference"}, {"Verdict"}});
  const auto add = [&](const SplinterCandidate& point, bool founding, const char* verdict, bool lit) {
    const double gain = tied(point.toRest, point.toSplinter) ? 0 : point.gain();
    table.nodes.push_back(point.row);
    addRow(table.grid,
           {{run.stage->nameOf(point.row)},
            {text::number(point.toRest)},
            {founding ? "–" : text::number(point.toSplinter)},
            {founding ? "–" : text::number(gain)},
            {verdict}},
           lit ? palette.highlight : Colour{});
  };
  const bool leaving = moment.kind == TreeMoment::Kind::leaving;
  if (leaving || (moment.kind == TreeMoment::Kind::stopping && split.stop)) {
    const SplinterRound& round = leaving ? split.moves[moment.move] : *split.stop;
    std::vector<SplinterCandidate> others = round.candidates.empty() ? std::vector{round.runnerUp} : round.candidates;
    std::erase_if(others, [&](const SplinterCandidate& point) { return point.row == round.best.row; });
    std::ranges::stable_sort(others, std::greater{}, &SplinterCandidate::gain);
    const bool founding = leaving && moment.move == 0;
    add(round.best, founding, leaving ? "leaves" : "stays", true);
    for (const SplinterCandidate& point : others) add(point, founding, leaving ? "waits" : "stays", false);
    return table;
  }
  for (int move = 0; move < std::ssize(split.moves) && move < mostRowsListed; ++move) {
    add(split.moves[move].best, move == 0, "left", false);
  }
  if (split.stop) add(split.stop->best, false, "stayed", false);
  return table;
}

Grid linkagesGrid(const TreeRun& run, const ClusterGap& gap, const Palette& palette) {
  Grid grid{"Five linkages", 3};
  addRow(grid, {{"Linkage"}, {"Distance"}, {"Measured by"}});
  const auto add = [&](Linkage linkage, std::string distance, std::string how) {
    addRow(grid, {{text::capitalised(std::string(nameOf(linkage)))}, {std::move(distance)}, {std::move(how)}},
           !run.divides() && run.linkage() == linkage ? palette.highlight : Colour{});
  };
  const auto ends = [&](RowPair pair) {
    return fmt::format("{} to {}", run.stage->nameOf(pair.a), run.stage->nameOf(pair.b));
  };
  const PairComparison& pairs = *gap.pairs;
  add(Linkage::single, text::number(pairs.single), "nearest: " + ends(pairs.nearest));
  add(Linkage::complete, text::number(pairs.complete), "farthest: " + ends(pairs.farthest));
  add(Linkage::average, text::number(pairs.average),
      fmt::format("{} / {}", text::number(pairs.sum, 4),
                  text::count(static_cast<std::int64_t>(pairs.pairCount), "pair")));
  if (gap.means) {
    add(Linkage::centroid, text::number(gap.means->centroid), "mean to mean");
    add(Linkage::ward, text::number(gap.means->ward), fmt::format("√(2 × rise of {})", text::number(gap.means->rise)));
  } else {
    const char* lack = run.stage->points ? "Euclidean only" : "needs coordinates";
    add(Linkage::centroid, "–", lack);
    add(Linkage::ward, "–", lack);
  }
  return grid;
}

}  // namespace shoal
