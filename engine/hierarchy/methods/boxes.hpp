#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "engine/core/points.hpp"

namespace shoal::hierarchy {

/// Numbered boxes that are refitted as their contents change. A box around nothing is infinitely far from everything.
class Boxes {
 public:
  Boxes() = default;
  Boxes(int count, int dims) : corners_(static_cast<std::size_t>(count) * 2 * dims), dims_(dims) {}

  /// These two say whether the box changed.
  bool fitAround(int box, const Points& points, std::span<const int> rows);
  bool fitAround(int box, int left, int right);

  /// Good to within rounding.
  double squaredGap(int box, Point point) const;

 private:
  /// The low corner, with the high one after it.
  std::size_t offset(int box) const { return static_cast<std::size_t>(box) * 2 * dims_; }

  std::vector<double> corners_;
  int dims_ = 0;
};

}  // namespace shoal::hierarchy
