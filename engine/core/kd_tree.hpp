#pragma once

#include <vector>

#include "engine/core/points.hpp"
#include "engine/core/progress.hpp"

namespace shoal {

/// The spatial index that all the algorithms share. Its nodes are open, because each algorithm walks them in its own
/// way and keeps its own facts about them: sums for k-means, unclaimed counts for DBSCAN, components for Boruvka.
class KdTree {
 public:
  /// A node holds positions `begin` to `end` of `points()`. Children come after their parent in `nodes()`.
  struct Node {
    int begin = 0;
    int end = 0;
    int left = 0;
    int right = 0;

    bool isLeaf() const { return left == 0; }
    int size() const { return end - begin; }
  };
  static constexpr int root = 0;

  /// Needs at least one point, and finite coordinates. A leaf is larger than `leafSize` only if its points coincide.
  explicit KdTree(const Points& points, int leafSize = 16, const Progress& progress = {});

  /// Splits by group first, so that each has a subtree. Only the boxes within a group are sure not to overlap.
  /// Groups are numbered from 0, and there are fewer than 65,536.
  KdTree(const Points& points, const Labels& groups, int leafSize, const Progress& progress = {});

  const std::vector<Node>& nodes() const { return nodes_; }
  /// The points, reordered so that each node's are together.
  const Points& points() const { return points_; }
  /// The original row of each position in `points()`.
  const std::vector<int>& rows() const { return rows_; }

  /// The corners of the smallest box around a node's points.
  Point low(int node) const { return low_[node]; }
  Point high(int node) const { return high_[node]; }

 private:
  class Builder;

  Points points_;
  std::vector<int> rows_;
  std::vector<Node> nodes_;
  Points low_;
  Points high_;
};

}  // namespace shoal
