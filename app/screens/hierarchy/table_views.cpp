#include "app/screens/hierarchy/table_views.hpp"

#include <fmt/format.h>

#include "app/narration/hierarchy/tree_words.hpp"
#include "app/narration/text.hpp"
#include "app/screens/clustering/common_views.hpp"
#include "app/ui/commentary.hpp"
#include "app/ui/table.hpp"
#include "engine/hierarchy/limits.hpp"

namespace shoal {
namespace {

/// A few seconds. The table is on show by default, and should not keep a processor busy for longer unasked.
constexpr double mostTableWork = 1000 * workPerFrame;

/// Its room is fixed, so that the table below holds still as the words change.
void captionOver(Scene& scene, Rect& rect, const std::string& marked) {
  Rect room = rect.cutTop(rect.width > 600 ? 26 : 36);
  viewCaption(scene.ui, room, marked);
}

void hoverNodes(Scene& scene, const TreeRun& run, std::initializer_list<int> nodes) {
  std::vector<int> rows;
  for (const int node : nodes) rows.append_range(run.grown().rowsOf(node));
  scene.focus.hover(std::move(rows));
}

/// Returns the node whose row was clicked.
std::optional<int> showNodes(Scene& scene, const TreeRun& run, const Rect& rect, const NodeGrid& table) {
  const auto cell = ui::table(scene.ui, rect, table.grid);
  if (!cell || cell->row == 0) return std::nullopt;
  const int node = table.nodes[cell->row - 1];
  hoverNodes(scene, run, {node});
  return cell->clicked ? std::optional(node) : std::nullopt;
}

int clustersThatFit(const TreeRun& run, const Rect& rect) {
  const double columnWidth = run.stage->size() <= mostNamedPoints ? 42 : 56;
  return std::clamp(static_cast<int>(std::min(rect.width / columnWidth, (rect.height - 36) / 18)) - 1, 3,
                    mostNamedPoints);
}

}  // namespace

bool TreeTableViews::readyFor(Scene& scene, double work) {
  constexpr double restSeconds = 0.25;
  const double now = scene.ui.now();
  const double wait = arrivedAt_.get(scene.replay, scene.step, [&] { return now; }) + restSeconds - now;
  if (work <= workPerFrame / 2 || wait <= 0) return true;
  scene.ui.wakeIn(wait);
  return false;
}

void TreeTableViews::showDistances(Scene& scene, const TreeRun& run, Rect rect) {
  const TreeMoment moment = run.momentAt(scene.step);
  if (moment.merges == run.tree().leaves - 1) {
    captionOver(scene, rect, "One cluster is left, with no other to measure to. These were the merges.");
    if (moment.merges > 0) showHistory(scene, run, rect);
    return;
  }
  const int most = clustersThatFit(run, rect);
  const TableExcerpt& excerpt =
      excerpt_.get(scene.replay, scene.step, most, [&] { return TableExcerpt(run, moment, most); });
  const double work = excerpt.request.work();
  const bool wanted = work <= mostTableWork && readyFor(scene, work);
  if (wanted) {
    distances_.update(scene.context.host, excerpt.request);
  } else {
    distances_.forget();
  }
  const ClusterTable* measured = distances_.current();
  if (!measured) {
    captionOver(scene, rect,
                work > mostTableWork ? "These clusters have too many pairs for a table. Here are the merges instead."
                                     : "Measuring the table. Meanwhile, here are the merges.");
    showHistory(scene, run, rect);
    return;
  }

  const std::vector<DistanceUpdate> updates = excerpt.updates(run, *measured);
  const auto pointed = std::ranges::find(updates, pointedOther_, &DistanceUpdate::other);
  captionOver(scene, rect,
              !updates.empty()                       ? "New row: " + updateWorking(run, excerpt.merged,
                                                             pointed == updates.end() ? updates.front() : *pointed)
              : moment.kind == TreeMoment::Kind::cut ? "Choose a cell to measure its two clusters by all five linkages."
              : std::ssize(excerpt.shown) < run.tree().leaves - moment.merges
                  ? "The smallest entry merges next. These are the clusters that merge soonest."
                  : "The smallest entry merges next.");
  const auto cell = ui::table(scene.ui, rect, distanceGrid(run, moment, excerpt, *measured, scene.ui.palette()));
  pointedOther_ = -1;
  if (!cell || cell->row + cell->column == 0) return;
  const int a = excerpt.shown[(cell->row > 0 ? cell->row : cell->column) - 1];
  const int b = excerpt.shown[(cell->column > 0 ? cell->column : cell->row) - 1];
  if (a == b) {
    hoverNodes(scene, run, {a});
    return;
  }
  hoverNodes(scene, run, {a, b});
  if (a == excerpt.merged || b == excerpt.merged) pointedOther_ = a + b - excerpt.merged;
  if (cell->clicked) {
    scene.focus.earlier = run.grown().firstRows[a];
    scene.focus.selected = run.grown().firstRows[b];
  }
}

void TreeTableViews::showSplit(Scene& scene, const TreeRun& run, Rect rect) {
  const TreeMoment moment = run.momentAt(scene.step);
  const Palette& palette = scene.ui.palette();
  const NodeGrid& table = split_.get(scene.replay, scene.step, palette.isDark, [&] {
    const bool byAverages = moment.node >= 0 && moment.kind != TreeMoment::Kind::choosing && run.splitOf(moment.node);
    return byAverages ? splinterGrid(run, moment, *run.splitOf(moment.node), palette)
                      : diameterGrid(run, moment, palette);
  });
  if (table.nodes.empty()) {
    ui::placeholder(scene.ui, rect, "Every point is alone, so there is nothing to split.");
    return;
  }
  const bool listsPoints = run.tree().isLeaf(table.nodes.front());
  captionOver(scene, rect,
              listsPoints
                  ? "Average distances. A point leaves if it is farther from the rest than from the splinter group."
                  : "A cluster's diameter is the distance between its farthest pair. The widest is split next.");
  if (const auto clicked = showNodes(scene, run, rect, table)) scene.focus.select(run.grown().firstRows[*clicked]);
}

void TreeTableViews::showLinkages(Scene& scene, const TreeRun& run, Rect rect) {
  const TreeMoment moment = run.momentAt(scene.step);
  std::optional<NodePair> pair = run.pickedClusters(scene.focus, moment.merges);
  if (!pair && moment.node >= 0) pair = run.partsOf(moment.node);
  if (!pair) {
    ui::placeholder(scene.ui, rect,
                    "Select a point in one cluster and then a point in another, to measure between them.");
    return;
  }
  captionOver(scene, rect,
              fmt::format("From {} to {}. Select a point in each of two clusters to measure those.",
                          mention(run, pair->a), mention(run, pair->b)));
  const ClusterGapRequest request{run.input(),
                                  pair_.get(run.done, *pair, [&] { return lift(run.grown(), {pair->a, pair->b}); })};
  if (!readyFor(scene, request.work())) return;
  gap_.update(scene.context.host, request);
  if (const ClusterGap* gap = gap_.current()) {
    if (const auto cell = ui::table(scene.ui, rect, linkagesGrid(run, *gap, scene.ui.palette()));
        cell && cell->row > 0) {
      const auto linkage = static_cast<Linkage>(cell->row - 1);
      if (linkage == Linkage::single || linkage == Linkage::complete) {
        const RowPair ends = linkage == Linkage::single ? gap->pairs->nearest : gap->pairs->farthest;
        hoverNodes(scene, run, {ends.a, ends.b});
      } else {
        hoverNodes(scene, run, {pair->a, pair->b});
      }
    }
  }
  if (!gap_.failure().empty()) ui::placeholder(scene.ui, rect, gap_.failure());
  ui::jobStatus(scene.ui, rect, scene.context.host, gap_, "Measuring every pair");
}

void TreeTableViews::showHistory(Scene& scene, const TreeRun& run, Rect rect) {
  if (run.tree().merges.empty()) {
    ui::placeholder(scene.ui, rect, "A tree of one point has no branches.");
    return;
  }
  const int most = std::max(3, static_cast<int>(rect.height / 21) - 1);
  if (const auto clicked = showNodes(scene, run, rect, historyGrid(run, scene.step, most, scene.ui.palette()))) {
    scene.context.workspace.goTo({run.phaseOf(*clicked)});
  }
}

}  // namespace shoal
