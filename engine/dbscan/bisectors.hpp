#pragma once

#include <vector>

#include "engine/core/distance.hpp"
#include "engine/core/kd_tree.hpp"

namespace shoal {

/// In many columns boxes overlap too much to rule anything out, but the line between two clumps still tells them
/// apart. So points are grouped around pivots, each group gets a subtree, and each node knows how far along the line
/// from every other pivot to its own its points begin.
class Bisectors {
 public:
  /// Chooses the pivots: none, where boxes do well enough. `metric` is Manhattan, or anything else for Euclidean.
  KdTree buildTree(const Points& points, Metric metric, int leafSize, const Progress& progress);

  bool empty() const { return pivots_.empty(); }

  /// `leaf` holds the probe.
  void aim(Point probe, int leaf);

  /// If so, every point of the node is more than `radius` from the probe.
  bool separate(int node, double radius) const {
    const int group = groupOf_[node];
    if (group < 0) return false;
    return starts_[node][probeGroup_] - probeLevels_[group] > radius * slopes_[probeGroup_][group];
  }

 private:
  void measureSlopes(Metric metric);
  void measureStarts(const KdTree& tree, const Labels& groups, const Progress& progress);

  /// The level of x from pivot a to pivot b is |x - a|^2 - |x - b|^2, which is linear in x.
  Points pivots_;
  /// [a][b]: the most that the level can rise over a distance of 1.
  Points slopes_;
  /// By node; -1 above the groups' subtrees.
  std::vector<int> groupOf_;
  /// [node][a]: the lowest level of its points, from a to its own pivot.
  Points starts_;

  int probeGroup_ = 0;
  /// From the probe's pivot to each one.
  std::vector<double> probeLevels_;
};

}  // namespace shoal
