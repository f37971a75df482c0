#pragma once

#include <vector>

#include "engine/core/points.hpp"

namespace shoal {

/// A row of SciPy's linkage matrix. `left` is the lower of the two nodes, and `size` counts their leaves.
struct Merge {
  int left = 0;
  int right = 0;
  double height = 0;
  int size = 0;

  bool operator==(const Merge&) const = default;
};

/// Two rows of the data.
struct RowPair {
  int a = 0;
  int b = 0;

  bool operator==(const RowPair&) const = default;
};

/// The trace of AGNES and of DIANA. Nodes 0 to `leaves` - 1 are the rows, and merge i makes node `leaves` + i.
/// A `step` is a number of merges done, from 0 to `leaves` - 1, so `merges[step]` is the merge to come.
/// DIANA reads the list from its end: after s splits it is at step `leaves` - 1 - s.
struct Tree {
  int leaves = 0;
  std::vector<Merge> merges;
  /// Single linkage only: the spanning-tree edge of each merge, with `a` under `left` and `b` under `right`.
  std::vector<RowPair> edges;

  int nodeCount() const { return leaves + static_cast<int>(merges.size()); }
  int root() const { return nodeCount() - 1; }
  bool isLeaf(int node) const { return node < leaves; }
  /// The merge that made a node which is not a leaf.
  const Merge& mergeOf(int node) const { return merges[node - leaves]; }
  int sizeOf(int node) const { return isLeaf(node) ? 1 : mergeOf(node).size; }
  double heightOf(int node) const { return isLeaf(node) ? 0 : mergeOf(node).height; }

  bool operator==(const Tree&) const = default;
};

/// Refuses a merge list that is not one whole tree. The functions that take a tree assume that it is.
void requireTree(const Tree& tree);

/// The rows under a node, in order. O(m log m) for m rows.
std::vector<int> members(const Tree& tree, int node);

/// The clusters at one step, numbered by first row.
struct TreeCut {
  Labels labels;
  /// The tree's node for each cluster.
  std::vector<int> nodes;
};

/// O(n).
TreeCut partitionAfter(const Tree& tree, int step);

/// Undoes the last k - 1 merges, which leaves exactly k clusters. O(n).
TreeCut cutByCount(const Tree& tree, int k);

/// Keeps each subtree whose highest merge is at or below `height`. O(n).
TreeCut cutByHeight(const Tree& tree, double height);

/// The merges that lie lower than one of their own children by more than a tie, as positions in `merges`.
std::vector<int> inversions(const Tree& tree);

}  // namespace shoal
