#include "engine/hierarchy/methods/cluster_means.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "engine/core/long_sum.hpp"

namespace shoal::hierarchy {

ClusterMeans::ClusterMeans(Points points)
    : rounded_(std::move(points)),
      remainder_(Points::zeros(rounded_.size(), rounded_.dims)),
      sizes_(rounded_.size(), 1),
      largestRemainder_(rounded_.dims) {}

ClusterMeans ClusterMeans::select(std::span<const int> clusters) const {
  ClusterMeans chosen(rounded_.select(clusters));
  chosen.remainder_ = remainder_.select(clusters);
  std::ranges::transform(clusters, chosen.sizes_.begin(), [&](int cluster) { return sizes_[cluster]; });
  chosen.largestRemainder_ = largestRemainder_;
  return chosen;
}

void ClusterMeans::set(int cluster, int column, double base, double offset) {
  LongSum sum{base};
  sum.add(offset);
  rounded_[cluster][column] = sum.high;
  remainder_[cluster][column] = sum.low;
  largestRemainder_[column] = std::max(largestRemainder_[column], std::abs(sum.low));
}

void ClusterMeans::assign(int cluster, const Points& points, std::span<const int> rows) {
  sizes_[cluster] = static_cast<int>(rows.size());
  for (int column = 0; column < points.dims; ++column) {
    const double base = points[rows.front()][column];
    double offsets = 0;
    for (const int row : rows) offsets += points[row][column] - base;
    set(cluster, column, base, offsets / sizes_[cluster]);
  }
}

void ClusterMeans::merge(int a, int b) {
  const int size = sizes_[a] + sizes_[b];
  for (int column = 0; column < rounded_.dims; ++column) {
    set(a, column, rounded_[a][column], remainder_[a][column] + difference(a, b, column) * sizes_[b] / size);
  }
  sizes_[a] = size;
  sizes_[b] = 0;
}

double ClusterMeans::squaredDistanceTo(int cluster, Point point) const {
  double sum = 0;
  for (int column = 0; column < rounded_.dims; ++column) {
    const double step = (point[column] - rounded_[cluster][column]) - remainder_[cluster][column];
    sum += step * step;
  }
  return sum;
}

double ClusterMeans::slackAround(int cluster) const {
  double slack = 0;
  for (int column = 0; column < rounded_.dims; ++column) {
    const double lastPlace = std::numeric_limits<double>::epsilon() * std::abs(rounded_[cluster][column]);
    slack += 2 * std::min(lastPlace, largestRemainder_[column]);
  }
  return slack;
}

}  // namespace shoal::hierarchy
