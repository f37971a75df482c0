#include "app/model/hierarchy/tree_run.hpp"

#include <algorithm>
#include <cctype>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/model/hierarchy/cluster_name.hpp"
#include "app/model/parameters.hpp"
#include "engine/hierarchy/limits.hpp"

namespace shoal {
namespace {

/// Later departures from a cluster are told together.
constexpr int mostMovesShown = 60;

bool fitsInFrame(double work) { return work <= workPerFrame; }

}  // namespace

CutChoice CutChoice::of(const Settings& settings) {
  return {settings.isOn(parameters::cutBy), settings.whole(parameters::cutK), settings.number(parameters::cutHeight)};
}

TreeRun::TreeRun(Done finished, SharedStage shownOn, CutChoice wanted)
    : done(std::move(finished)), stage(std::move(shownOn)), metric(input().metric), choice(wanted) {
  placeCut();
}

void TreeRun::placeCut() {
  if (choice.byHeight) {
    cutCount_ = countAt(choice.height);
    cutHeight_ = choice.height;
    return;
  }
  cutCount_ = std::min(choice.k, tree().leaves);
  const int kept = tree().leaves - cutCount_;
  double below = 0;
  for (const Merge& merge : std::span(tree().merges).first(kept)) below = std::max(below, merge.height);
  const double above = cutCount_ > 1 ? tree().merges[kept].height : ceiling();
  cutIsLevel_ = above > below && !tied(above, below);
  cutHeight_ = cutIsLevel_ ? (below + above) / 2 : below;
}

int TreeRun::countAt(double height) const {
  // A merge whose height is the one typed is kept, even if rounding has put it a hair above.
  return static_cast<int>(cutByHeight(tree(), height * (1 + tieTolerance)).nodes.size());
}

double TreeRun::ceiling() const {
  const double highest = placeOf(tree().root()).highest;
  return highest > 0 ? 1.1 * highest : 1;
}

int TreeRun::departuresFrom(int node) const {
  return tree().sizeOf(grown().knownSplinter(node).value_or(grown().otherChild(node, grown().largerChild(node))));
}

int TreeRun::detailsAfter(int phase) const {
  if (phase + 1 >= lastPhase()) return 0;
  const int node = nodeOf(phase + 1);
  if (!divides() || tree().sizeOf(node) == 2 || !fitsInFrame(workOfSplit(input().space(), tree(), node))) return 1;
  return 2 + std::min(departuresFrom(node), mostMovesShown);
}

TreeMoment TreeRun::momentAt(Step step) const {
  using enum TreeMoment::Kind;
  if (step.phase >= lastPhase()) return {cut, tree().leaves - cutCount_};
  const int merges = divides() ? tree().leaves - 1 - step.phase : step.phase;
  if (step.detail == 0)
    return step.phase == 0 ? TreeMoment{start, merges} : TreeMoment{made, merges, nodeOf(step.phase)};
  const auto kind = step.detail == 1 ? choosing : step.detail == detailsAfter(step.phase) ? stopping : leaving;
  return {kind, merges, nodeOf(step.phase + 1), step.detail - 2};
}

const TreeCut& TreeRun::clustersAfter(int merges) const {
  return clusters_.get(merges, [&] { return partitionAfter(tree(), merges); });
}

Partition TreeRun::partitionAt(Step step) const {
  const TreeCut& clusters = clustersAfter(momentAt(step).merges);
  Partition partition{clusters.labels};
  partition.colours.reserve(clusters.nodes.size());
  for (const int node : clusters.nodes) {
    partition.colours.push_back(colourOf(node));
    if (stage->size() <= mostNamedPoints) partition.names.push_back(nameOf(node));
  }
  return partition;
}

std::string TreeRun::nameOf(int node) const {
  // Listing a large cluster's members would take too long, and its name needs only the first.
  if (tree().sizeOf(node) > mostNamedPoints) return fmt::format("{{{}, …}}", stage->nameOf(grown().firstRows[node]));
  return clusterName(*stage, members(tree(), node));
}

NodePair TreeRun::partsOf(int node) const {
  const Merge& merge = tree().mergeOf(node);
  const bool leftFirst = grown().firstRows[merge.left] < grown().firstRows[merge.right];
  return leftFirst ? NodePair{merge.left, merge.right} : NodePair{merge.right, merge.left};
}

bool TreeRun::holds(int node, int row) const {
  return placeOf(row).begin >= placeOf(node).begin && placeOf(row).begin < placeOf(node).end;
}

int TreeRun::meetingOf(int rowA, int rowB) const {
  int node = rowA;
  while (!holds(node, rowB)) node = placeOf(node).parent;
  return node;
}

std::optional<NodePair> TreeRun::pickedClusters(const Focus& focus, int merges) const {
  if (focus.selected < 0 || focus.earlier < 0) return std::nullopt;
  const NodePair pair{clusterOf(focus.earlier, merges), clusterOf(focus.selected, merges)};
  return pair.a == pair.b ? std::nullopt : std::optional(pair);
}

ClusterGap TreeRun::gapBetween(NodePair clusters, std::optional<Linkage> only) const {
  const Space space = input().space();
  const double sizeA = tree().sizeOf(clusters.a);
  const double sizeB = tree().sizeOf(clusters.b);
  const auto wanted = [&](Linkage kind) {
    return usesMeans(only.value_or(kind)) == usesMeans(kind) && fitsInFrame(workOfGap(space, kind, sizeA, sizeB));
  };
  ClusterGap gap;
  if (wanted(Linkage::average)) {
    gap.pairs = comparePairs(space, grown().rowsOf(clusters.a), grown().rowsOf(clusters.b));
  }
  if (hasMeans(space) && wanted(Linkage::ward)) {
    gap.means = compareMeans(*space.points(), grown().rowsOf(clusters.a), grown().rowsOf(clusters.b));
  }
  return gap;
}

const MergeEvidence& TreeRun::evidenceFor(int node) const {
  return evidence_.get(node, [&] {
    const int merge = node - tree().leaves;
    const NodePair parts = partsOf(node);
    MergeEvidence evidence{gapBetween(parts, linkage())};
    if (linkage() == Linkage::single) {
      const RowPair edge = tree().edges[merge];
      evidence.witness = holds(parts.a, edge.a) ? edge : RowPair{edge.b, edge.a};
    } else if (linkage() == Linkage::complete && evidence.gap.pairs) {
      evidence.witness = evidence.gap.pairs->farthest;
    }
    // Half a frame, as a drag must also grow the tree afresh.
    if (fitsInFrame(2 * workOfStep(input().space(), linkage(), merge))) {
      evidence.rivals = rivals(input().space(), linkage(), tree(), merge);
    }
    return evidence;
  });
}

const std::optional<Split>& TreeRun::splitOf(int node) const {
  return split_.get(node, [&]() -> std::optional<Split> {
    if (!fitsInFrame(workOfSplit(input().space(), tree(), node))) return std::nullopt;
    return explainSplit(input().space(), tree(), node, {}, done->request.splinterTies);
  });
}

std::vector<int> TreeRun::clustersInPlay(const TreeMoment& moment, int most) const {
  const int firstUnmade = tree().leaves + moment.merges;
  if (firstUnmade == tree().nodeCount()) return {tree().root()};
  const int justMade = moment.kind == TreeMoment::Kind::made ? moment.node : -1;
  std::vector<int> clusters;
  if (justMade >= 0) clusters.push_back(justMade);
  for (int node = firstUnmade; node < tree().nodeCount() && std::ssize(clusters) < most; ++node) {
    for (const int child : {tree().mergeOf(node).left, tree().mergeOf(node).right}) {
      if (child < firstUnmade && child != justMade && std::ssize(clusters) < most) clusters.push_back(child);
    }
  }
  return clusters;
}

std::vector<int> TreeRun::widestClusters(int merges, int most) const {
  const int firstUndone = tree().leaves + merges;
  std::vector<int> clusters;
  for (int node = firstUndone - 1; node >= tree().leaves && std::ssize(clusters) < most; --node) {
    if (node == tree().root() || placeOf(node).parent >= firstUndone) clusters.push_back(node);
  }
  return clusters;
}

TableExcerpt::TableExcerpt(const TreeRun& run, const TreeMoment& moment, int most)
    : shown(run.clustersInPlay(moment, most)), merged(moment.kind == TreeMoment::Kind::made ? moment.node : -1) {
  std::vector<int> measured = shown;
  if (merged >= 0) {
    measured.front() = run.partsOf(merged).a;
    measured.push_back(run.partsOf(merged).b);
  }
  request = {run.input(), run.linkage(), lift(run.grown(), std::move(measured))};
  std::ranges::sort(shown, {}, [&](int node) { return run.grown().firstRows[node]; });
}

std::vector<DistanceUpdate> TableExcerpt::updates(const TreeRun& run, const ClusterTable& measured) const {
  if (merged < 0) return {};
  return distanceUpdates(measured, run.linkage(), run.partsOf(merged).a, run.partsOf(merged).b);
}

}  // namespace shoal
