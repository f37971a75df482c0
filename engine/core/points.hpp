#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace shoal {

using Point = std::span<const double>;

/// The cluster of each row, numbered from 0.
using Labels = std::vector<int>;
inline constexpr int noise = -1;

/// Rows of coordinates, stored row after row.
struct Points {
  std::vector<double> values;
  int dims = 2;

  static Points zeros(int count, int dims) {
    return {std::vector<double>(static_cast<std::size_t>(count) * dims), dims};
  }
  /// Refuses rows of unequal length.
  static Points fromRows(const std::vector<std::vector<double>>& rows);

  int size() const { return static_cast<int>(values.size() / dims); }
  bool empty() const { return values.empty(); }
  Point operator[](int row) const { return {values.data() + offset(row), static_cast<std::size_t>(dims)}; }
  std::span<double> operator[](int row) { return {values.data() + offset(row), static_cast<std::size_t>(dims)}; }
  void append(Point point) { values.insert(values.end(), point.begin(), point.end()); }
  Points select(std::span<const int> rows) const;

  bool operator==(const Points&) const = default;
  std::size_t offset(int row) const { return static_cast<std::size_t>(row) * dims; }
};

/// Squares of larger coordinates, summed over many rows, would overflow.
inline constexpr double largestCoordinate = 1e140;

/// Refuses NaN, infinities and coordinates above `largestCoordinate`, naming the row and column.
void requireFinite(const Points& points);

/// Renumbers clusters from 0 in the order of their first row. Noise stays noise.
Labels numberedByFirstRow(Labels labels);

/// One more than the highest label.
int clusterCount(const Labels& labels);

}  // namespace shoal
