#include "engine/hierarchy/diana.hpp"

#include <algorithm>
#include <deque>

#include "engine/core/error.hpp"
#include "engine/core/up_to.hpp"
#include "engine/hierarchy/limits.hpp"
#include "engine/hierarchy/methods/forest.hpp"
#include "engine/hierarchy/methods/input_checks.hpp"
#include "engine/hierarchy/methods/splinter.hpp"

namespace shoal {
namespace {

using hierarchy::Splinter;

SplinterRound describeRound(Splinter& splinter, int best) {
  SplinterRound round{.best = splinter.candidate(best), .runnerUp = splinter.candidate(splinter.runnerUpTo(best))};
  if (splinter.size() <= mostCandidatesListed) {
    for (int slot = 0; slot < splinter.size(); ++slot) {
      if (!splinter.hasLeft(slot)) round.candidates.push_back(splinter.candidate(slot));
    }
  }
  return round;
}

}  // namespace

Tree diana(const Space& space, const Progress& progress, std::span<const SplinterTie> ties) {
  hierarchy::requireClusterable(space, mostPointsForDiana(space), "DIANA");
  // The first sums measure n^2 pairs, and the splits usually as many again.
  hierarchy::PairPacer pacer(progress, space, 2.5 * space.size() * space.size());

  // How a cluster splits does not depend on when, so the splits are made in any order and sorted afterwards.
  std::vector<hierarchy::Join> splits;
  std::deque<hierarchy::SummedCluster> waiting;
  if (space.size() > 1) waiting.push_back({.rows = upTo(space.size())});
  for (; !waiting.empty(); waiting.pop_front()) {
    Splinter splinter(space, std::move(waiting.front()), pacer, ties);
    if (splinter.allCoincide() && !splinter.mayMeetATie()) {
      // Every split is a tie, so the rows leave one at a time, in order.
      for (int slot = 1; slot < splinter.size(); ++slot)
        splits.push_back({splinter.rowIn(slot - 1), splinter.rowIn(slot)});
      continue;
    }
    splinter.breakAway([](int, bool) {});
    auto parts = splinter.parts();
    splits.push_back({parts[0].rows.front(), parts[1].rows.front(), splinter.widestGap()});
    for (auto& part : parts) {
      if (part.rows.size() > 1) waiting.push_back(std::move(part));
    }
  }

  // A cluster's farthest pair either spans its split or lies in one of its parts, so raising each split to the height
  // of those below it gives the diameters.
  std::ranges::reverse(splits);
  hierarchy::Forest forest(space.size());
  forest.joinByHeight(std::move(splits), progress.part(1, 1));
  return std::move(forest).tree();
}

Split explainSplit(const Space& space, const Tree& tree, int node, const Progress& progress,
                   std::span<const SplinterTie> ties) {
  hierarchy::requireOnePerRow(space, tree.leaves, "leaves in the tree");
  const std::vector<int> rows = members(tree, node);
  if (tree.isLeaf(node)) refuse("Node {} is a single point, which cannot be split.", node);
  requireBearable(workOfSplit(space, tree, node), "Explaining this split");
  const double count = tree.sizeOf(node);
  hierarchy::PairPacer pacer(progress, space, 2 * count * count);
  Splinter splinter(space, {.rows = rows}, pacer, ties);

  Split split{.farthest = splinter.farthestPair()};
  split.diameter = space.distance(split.farthest.a, split.farthest.b);
  splinter.breakAway([&](int best, bool leaves) {
    if (leaves) {
      split.moves.push_back(describeRound(splinter, best));
    } else {
      split.stop = describeRound(splinter, best);
    }
  });

  const Merge& merge = tree.mergeOf(node);
  const std::vector<int> left = members(tree, merge.left);
  const auto [gone, rest] = splinter.parts();
  if (left != gone.rows && left != rest.rows) refuse("DIANA does not split node {} as this tree does.", node);
  split.splinterNode = left == gone.rows ? merge.left : merge.right;
  split.restNode = left == gone.rows ? merge.right : merge.left;
  return split;
}

double workOfSplit(const Space& space, const Tree& tree, int node) {
  const double count = tree.sizeOf(node);
  return workOfPairs(space, 2 * count * count);
}

}  // namespace shoal
