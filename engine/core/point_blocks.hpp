#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "engine/core/points.hpp"

// SIMD loops over many points. Each lane adds its columns from first to last, so every result has the bits of the
// plain formula in engine/core/distance.hpp.
namespace shoal {

/// What is worked out for a pair of points.
enum class Measure { squared, halfSquared, euclidean, manhattan };

/// Points in numbered slots, laid out so that a block of them is measured at once.
class PointBlocks {
 public:
  static constexpr int width = 8;
  static constexpr int padded(int slots) { return (slots + width - 1) / width * width; }

  PointBlocks() = default;
  PointBlocks(int slots, int dims, double value = 0)
      : values_(static_cast<std::size_t>(padded(slots)) * dims, value), dims_(dims) {}

  double at(int slot, int column) const { return values_[offset(slot, column)]; }
  void set(int slot, Point point) {
    for (int column = 0; column < dims_; ++column) values_[offset(slot, column)] = point[column];
  }
  void copy(int from, int to) {
    for (int column = 0; column < dims_; ++column) values_[offset(to, column)] = at(from, column);
  }

  /// From a point to `count` slots, starting at the block boundary `first`. Writes `padded(count)` results, and
  /// returns the least of those.
  double measure(Measure measure, Point from, int first, int count, double* results) const;

 private:
  std::size_t offset(unsigned slot, int column) const {
    return (static_cast<std::size_t>(slot / width) * dims_ + column) * width + slot % width;
  }

  std::vector<double> values_;
  int dims_ = 0;
};

/// The first position whose value is within `tolerance` of the least. There must be a value, and no NaN.
int positionOfLeast(std::span<const double> values, double tolerance = 0);

}  // namespace shoal
