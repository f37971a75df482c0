#pragma once

#include <cstddef>
#include <vector>

#include "engine/core/points.hpp"

namespace shoal::hierarchy {

/// Means and masses in single precision, in numbered slots. It rules out most clusters at half the cost of measuring
/// them, and never decides between those that are left.
class RoughMeans {
 public:
  static constexpr int width = 16;
  static constexpr int padded(int slots) { return (slots + width - 1) / width * width; }

  RoughMeans() = default;
  /// All the slots start empty. Precision is best near `origin`.
  RoughMeans(int slots, Point origin);

  void set(int slot, Point mean, double mass);
  void clear(int slot);

  /// Chooses the cluster to estimate from. No root of an estimate exceeds `stretch()` times the sum of the true root
  /// and the slack that this returns.
  double aimFrom(Point mean, double mass);
  double stretch() const;

  /// Estimates `wardWeight` times the squared distance, for `count` slots from the block boundary `first`.
  void estimate(int first, int count);
  /// The least of those estimates that has not been taken.
  float least() const { return least_; }
  /// Gives its slot.
  int takeLeast();

 private:
  float relative(Point mean, int column) const;
  /// A block holds each column of its means, and then half the inverse of their masses.
  std::size_t offset(unsigned slot, int column) const {
    return (static_cast<std::size_t>(slot / width) * (dims_ + 1) + column) * width + slot % width;
  }

  int dims_ = 0;
  std::vector<double> origin_;
  std::vector<float> values_;
  std::vector<float> aim_;
  /// For `count_` slots from `first_`.
  std::vector<float> estimates_;
  int first_ = 0;
  int count_ = 0;
  float least_ = 0;
};

}  // namespace shoal::hierarchy
