#include "engine/hierarchy/tree.hpp"

#include <algorithm>
#include <cmath>

#include "engine/core/distance.hpp"
#include "engine/core/error.hpp"

namespace shoal {
namespace {

/// `isKept(node)` must hold for all the merges under a merge for which it holds.
template <class IsKept>
TreeCut keptSubtrees(const Tree& tree, IsKept isKept) {
  std::vector<int> top(tree.nodeCount());
  top[tree.root()] = tree.root();
  for (int node = tree.root(); node >= tree.leaves; --node) {
    const Merge& merge = tree.mergeOf(node);
    for (const int child : {merge.left, merge.right}) top[child] = isKept(node) ? top[node] : child;
  }

  TreeCut partition{.labels = Labels(tree.leaves)};
  std::vector<int> number(tree.nodeCount(), -1);
  for (int row = 0; row < tree.leaves; ++row) {
    if (number[top[row]] < 0) {
      number[top[row]] = static_cast<int>(partition.nodes.size());
      partition.nodes.push_back(top[row]);
    }
    partition.labels[row] = number[top[row]];
  }
  return partition;
}

}  // namespace

void requireTree(const Tree& tree) {
  if (tree.leaves < 1) refuse("The tree has no points.");
  if (std::ssize(tree.merges) != tree.leaves - 1) {
    refuse("A tree of {} points has {} merges, not {}.", tree.leaves, tree.leaves - 1, tree.merges.size());
  }
  std::vector<bool> merged(tree.nodeCount());
  for (int node = tree.leaves; node < tree.nodeCount(); ++node) {
    const Merge& merge = tree.mergeOf(node);
    const int number = node - tree.leaves + 1;
    for (const int child : {merge.left, merge.right}) {
      if (child < 0 || child >= node) refuse("Merge {} uses node {}, which does not exist yet.", number, child);
      if (merged[child]) refuse("Merge {} uses node {}, which is already merged.", number, child);
      merged[child] = true;
    }
    if (!std::isfinite(merge.height) || merge.height < 0) {
      refuse("Merge {} has height {}, but a height is a finite number of at least 0.", number, merge.height);
    }
    const int size = tree.sizeOf(merge.left) + tree.sizeOf(merge.right);
    if (merge.size != size) refuse("Merge {} joins {} points, but its size is given as {}.", number, size, merge.size);
  }
}

std::vector<int> members(const Tree& tree, int node) {
  if (node < 0 || node > tree.root()) refuse("There is no node {}: the nodes are 0 to {}.", node, tree.root());
  std::vector<int> rows;
  rows.reserve(tree.sizeOf(node));
  for (std::vector<int> waiting{node}; !waiting.empty();) {
    const int next = waiting.back();
    waiting.pop_back();
    if (tree.isLeaf(next)) {
      rows.push_back(next);
    } else {
      waiting.push_back(tree.mergeOf(next).left);
      waiting.push_back(tree.mergeOf(next).right);
    }
  }
  std::ranges::sort(rows);
  return rows;
}

TreeCut partitionAfter(const Tree& tree, int step) {
  if (step < 0 || step >= tree.leaves) refuse("The step must be from 0 to {}, but it is {}.", tree.leaves - 1, step);
  return keptSubtrees(tree, [&](int node) { return node < tree.leaves + step; });
}

TreeCut cutByCount(const Tree& tree, int k) {
  if (k < 1 || k > tree.leaves) refuse("k must be from 1 to {}, the number of points, but it is {}.", tree.leaves, k);
  return partitionAfter(tree, tree.leaves - k);
}

TreeCut cutByHeight(const Tree& tree, double height) {
  if (!(height >= 0)) refuse("The height of a cut must be at least 0, but it is {}.", height);
  if (tree.leaves == 0) return {};
  std::vector<bool> kept(tree.nodeCount(), true);
  for (int node = tree.leaves; node < tree.nodeCount(); ++node) {
    const Merge& merge = tree.mergeOf(node);
    kept[node] = merge.height <= height && kept[merge.left] && kept[merge.right];
  }
  return keptSubtrees(tree, [&](int node) -> bool { return kept[node]; });
}

std::vector<int> inversions(const Tree& tree) {
  std::vector<int> found;
  for (int step = 0; step < std::ssize(tree.merges); ++step) {
    const Merge& merge = tree.merges[step];
    const double child = std::max(tree.heightOf(merge.left), tree.heightOf(merge.right));
    if (merge.height < child && !tied(merge.height, child)) found.push_back(step);
  }
  return found;
}

}  // namespace shoal
