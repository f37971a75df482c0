#pragma once

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include "engine/core/progress.hpp"
#include "engine/core/up_to.hpp"
#include "engine/hierarchy/tree.hpp"

namespace shoal::hierarchy {

/// Which rows belong together. A set is known by its first row.
class DisjointSets {
 public:
  explicit DisjointSets(int count) : parent_(upTo(count)) {}

  int find(int row) {
    while (parent_[row] != row) row = parent_[row] = parent_[parent_[row]];
    return row;
  }
  /// Takes two results of `find`, and gives the one that names their union.
  int unite(int a, int b) { return parent_[std::max(a, b)] = std::min(a, b); }

 private:
  std::vector<int> parent_;
};

/// A merge before it has a number: of the cluster that holds row `a` with the one that holds row `b`.
struct Join {
  int a = 0;
  int b = 0;
  double height = 0;
};

/// Keeps the order of equal heights.
void sortByHeight(std::vector<Join>& joins, const Progress& progress);

/// A tree under construction, which gives joins SciPy's numbering.
class Forest {
 public:
  enum class Edges { dropped, kept };
  explicit Forest(int leaves, Edges edges = Edges::dropped);

  /// Does nothing if the two rows are already together.
  void join(Join join);
  void joinAll(std::span<const Join> joins, const Progress& progress);

  /// Makes joins lowest first. Each cluster must be made before it is used, and then be named by a row of the join that
  /// made it. A join that is lower than one beneath it is raised to that height.
  void joinByHeight(std::vector<Join> joins, const Progress& progress);

  Tree tree() && { return std::move(tree_); }

 private:
  Tree tree_;
  Edges edges_;
  DisjointSets sets_;
  std::vector<int> nodeOfSet_;
};

}  // namespace shoal::hierarchy
