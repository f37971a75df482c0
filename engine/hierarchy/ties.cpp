#include "engine/hierarchy/ties.hpp"

#include <algorithm>

#include "engine/hierarchy/comparison.hpp"

namespace shoal {
namespace {

/// Moves the merge that makes node `from` up the list, so that it makes node `to`.
void postponeMerge(Tree& tree, int from, int to) {
  const auto merge = [&](int node) { return tree.merges.begin() + (node - tree.leaves); };
  std::rotate(merge(from), merge(from + 1), merge(to + 1));
  const auto renumbered = [&](int node) { return node == from ? to : node > from && node <= to ? node - 1 : node; };
  for (Merge& each : tree.merges) {
    each.left = renumbered(each.left);
    each.right = renumbered(each.right);
    if (each.left > each.right) std::swap(each.left, each.right);
  }
}

}  // namespace

Tree agnesWithTies(const Space& space, Linkage linkage, std::span<const MergeTie> ties, const Progress& progress) {
  Tree tree = agnes(space, linkage, progress);
  const Progress again = progress.part(1, 1);
  for (const auto& [step, rows] : ties) {
    if (std::min({step, rows.a, rows.b}) < 0 || step >= tree.leaves - 1 || std::max(rows.a, rows.b) >= tree.leaves)
      continue;
    const TreeCut clusters = partitionAfter(tree, step);
    const auto [a, b] = std::minmax(clusters.nodes[clusters.labels[rows.a]], clusters.nodes[clusters.labels[rows.b]]);
    const Merge& usual = tree.merges[step];
    if (a == b || (a == usual.left && b == usual.right)) continue;
    if (!tied(linkageDistance(space, linkage, members(tree, a), members(tree, b), again), usual.height)) continue;
    std::vector<NodePair> first = firstMerges(tree, step);
    first.push_back({a, b});
    tree = agnesAfter(space, linkage, first, again);
  }
  return tree;
}

Tree withSplitOrder(Tree tree, std::span<const SplitTie> ties) {
  for (const auto& [step, row] : ties) {
    if (std::min(step, row) < 0 || step >= tree.leaves - 1 || row >= tree.leaves) continue;
    const TreeCut clusters = partitionAfter(tree, tree.leaves - 1 - step);
    const int chosen = clusters.nodes[clusters.labels[row]];
    const int usual = tree.root() - step;
    if (!tree.isLeaf(chosen) && tied(tree.heightOf(chosen), tree.heightOf(usual))) postponeMerge(tree, chosen, usual);
  }
  return tree;
}

}  // namespace shoal
