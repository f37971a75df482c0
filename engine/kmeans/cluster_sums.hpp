#pragma once

#include <span>
#include <vector>

#include "engine/core/long_sum.hpp"
#include "engine/core/points.hpp"

namespace shoal {

/// The centres, and the size and coordinate sums of their clusters. A round costs only as much as the points that
/// change cluster in it.
class ClusterSums {
 public:
  /// Where a point comes from in the first round.
  static constexpr int unassigned = -1;

  /// What has happened since the last `takeChanges`.
  struct Changes {
    int points = 0;
    /// How far the error fell. Points that were unassigned do not count.
    double errorSaved = 0;
  };

  explicit ClusterSums(Points centres);

  const Points& centres() const { return centres_; }
  const std::vector<int>& sizes() const { return sizes_; }

  void transfer(Point point, int from, int to);
  /// For `count` points at once, given the sums of their coordinates.
  void transfer(std::span<const LongSum> sums, int count, int from, int to);

  /// Whether a sum has shrunk so far, as when a remote outlier leaves, that few of its digits can be trusted.
  bool needsRecount() const;
  void recount(const Points& points, const Labels& labels);

  /// An empty cluster keeps its centre.
  void moveCentresToMeans();

  Changes takeChanges();

 private:
  LongSum* sumsOf(int cluster) { return &sums_[centres_.offset(cluster)]; }

  Points centres_;
  std::vector<int> sizes_;
  std::vector<LongSum> sums_;
  std::vector<double> largestSums_;
  Changes changes_;
};

}  // namespace shoal
