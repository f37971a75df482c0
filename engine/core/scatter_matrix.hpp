#pragma once

#include <vector>

#include "engine/core/points.hpp"
#include "engine/core/progress.hpp"

namespace shoal {

/// The mean of each column, and for every two columns the sum of the products of their deviations: all that principal
/// components and least squares need of the rows, which are read once.
class ScatterMatrix {
 public:
  /// Of tables that stand side by side. They have the same rows, at least one, and must outlive it.
  explicit ScatterMatrix(std::vector<const Points*> tables);

  void addRowsUpTo(int end, const Progress& progress);

  int rows() const { return rows_; }
  double mean(int column) const { return origin_[column] + sums_[column] / rows_; }
  /// For `a >= b`.
  double operator[](int a, int b) const { return products_[a][b] - sums_[a] * sums_[b] / rows_; }

 private:
  std::vector<const Points*> tables_;
  /// Values are measured from a guess at the mean, so that a large offset cancels no digits.
  std::vector<double> origin_;
  std::vector<double> sums_;
  Points products_;
  int rows_ = 0;
};

}  // namespace shoal
