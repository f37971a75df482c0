#pragma once

#include <span>
#include <vector>

#include "engine/core/points.hpp"
#include "engine/hierarchy/linkage.hpp"

namespace shoal::hierarchy {

/// The mean and size of each cluster. A mean is kept as a rounded value and what the rounding left out, so that
/// distances between means are as exact far from the origin as near it.
class ClusterMeans {
 public:
  /// Each point starts as a cluster of its own.
  explicit ClusterMeans(Points points);

  /// The rounded mean.
  Point operator[](int cluster) const { return rounded_[cluster]; }
  const Points& rounded() const { return rounded_; }
  int count() const { return static_cast<int>(sizes_.size()); }
  int sizeOf(int cluster) const { return sizes_[cluster]; }

  /// The given clusters, numbered from 0.
  ClusterMeans select(std::span<const int> clusters) const;

  /// Makes a cluster that of the given rows.
  void assign(int cluster, const Points& points, std::span<const int> rows);
  /// `a` becomes the union, and `b` gets size 0.
  void merge(int a, int b);

  /// The square of the centroid or Ward distance.
  double squaredLinkage(Linkage linkage, int a, int b) const {
    double sum = 0;
    for (int column = 0; column < rounded_.dims; ++column) {
      const double step = difference(a, b, column);
      sum += step * step;
    }
    return linkage == Linkage::ward ? sum * wardWeight(sizes_[a], sizes_[b]) : sum;
  }
  double squaredDistanceTo(int cluster, Point point) const;

  /// How far the distance from this cluster's rounded mean to another's can be from the true distance, apart from a
  /// tiny fraction of that distance.
  double slackAround(int cluster) const;

 private:
  double difference(int from, int to, int column) const {
    return (rounded_[to][column] - rounded_[from][column]) + (remainder_[to][column] - remainder_[from][column]);
  }
  void set(int cluster, int column, double base, double offset);

  Points rounded_;
  Points remainder_;
  std::vector<int> sizes_;
  /// For each column, over all the means so far.
  std::vector<double> largestRemainder_;
};

}  // namespace shoal::hierarchy
