#include "engine/kmeans/cluster_sums.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace shoal {
namespace {

/// Summed over `count` values x: (x - from)^2 - (x - to)^2, which is (to - from) ((x - from) + (x - to)).
double errorSavedAlong(LongSum sum, int count, double from, double to) {
  return (to - from) * (sum.excessOver(count, from) + sum.excessOver(count, to));
}

}  // namespace

ClusterSums::ClusterSums(Points centres)
    : centres_(std::move(centres)),
      sizes_(centres_.size()),
      sums_(centres_.values.size()),
      largestSums_(centres_.values.size()) {}

void ClusterSums::transfer(Point point, int from, int to) {
  const int dims = centres_.dims;
  ++changes_.points;
  ++sizes_[to];
  LongSum* joined = sumsOf(to);
  for (int column = 0; column < dims; ++column) joined[column].add(point[column]);
  if (from == unassigned) return;

  --sizes_[from];
  LongSum* left = sumsOf(from);
  for (int column = 0; column < dims; ++column) left[column].add(-point[column]);
  const Point before = centres_[from];
  const Point after = centres_[to];
  double saved = 0;
  for (int column = 0; column < dims; ++column) {
    const double value = point[column];
    saved += (after[column] - before[column]) * ((value - before[column]) + (value - after[column]));
  }
  changes_.errorSaved += saved;
}

void ClusterSums::transfer(std::span<const LongSum> sums, int count, int from, int to) {
  changes_.points += count;
  sizes_[to] += count;
  for (int column = 0; column < centres_.dims; ++column) sumsOf(to)[column].add(sums[column]);
  if (from == unassigned) return;

  sizes_[from] -= count;
  for (int column = 0; column < centres_.dims; ++column) {
    sumsOf(from)[column].add(-sums[column]);
    changes_.errorSaved += errorSavedAlong(sums[column], count, centres_[from][column], centres_[to][column]);
  }
}

bool ClusterSums::needsRecount() const {
  for (std::size_t index = 0; index < sums_.size(); ++index) {
    if (std::abs(sums_[index].value()) < 1e-8 * largestSums_[index]) return true;
  }
  return false;
}

void ClusterSums::recount(const Points& points, const Labels& labels) {
  ClusterSums fresh(std::move(centres_));
  for (int row = 0; row < std::ssize(labels); ++row) fresh.transfer(points[row], unassigned, labels[row]);
  fresh.changes_ = changes_;
  *this = std::move(fresh);
}

void ClusterSums::moveCentresToMeans() {
  for (int cluster = 0; cluster < std::ssize(sizes_); ++cluster) {
    const int size = sizes_[cluster];
    if (size == 0) continue;
    for (std::size_t index = centres_.offset(cluster); index < centres_.offset(cluster + 1); ++index) {
      const double mean = sums_[index].mean(size);
      changes_.errorSaved += errorSavedAlong(sums_[index], size, centres_.values[index], mean);
      centres_.values[index] = mean;
      largestSums_[index] = std::max(largestSums_[index], std::abs(sums_[index].value()));
    }
  }
}

ClusterSums::Changes ClusterSums::takeChanges() {
  // Rounding can make a saving of nothing look like a loss.
  changes_.errorSaved = std::max(changes_.errorSaved, 0.0);
  return std::exchange(changes_, {});
}

}  // namespace shoal
