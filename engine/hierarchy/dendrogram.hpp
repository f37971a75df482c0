#pragma once

#include <vector>

#include "engine/hierarchy/tree.hpp"

namespace shoal {

/// Where a node is drawn. The leaves stand at 0, 1, 2 and so on.
struct NodePlace {
  /// Midway between the two children.
  double position = 0;
  /// The node's rows are `leafOrder[begin]` to `leafOrder[end - 1]`.
  int begin = 0;
  int end = 0;
  /// The highest merge in the subtree: the node's own height, unless there is an inversion.
  double highest = 0;
  /// -1 for the root.
  int parent = -1;
};

struct Dendrogram {
  /// The rows from left to right. A merge's `left` comes before its `right`, as in SciPy.
  std::vector<int> leafOrder;
  /// One for each node of the tree, leaves included.
  std::vector<NodePlace> places;
};

/// O(n), however deep the tree.
Dendrogram layOut(const Tree& tree);

}  // namespace shoal
