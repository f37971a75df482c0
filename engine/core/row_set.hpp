#pragma once

#include <span>
#include <vector>

#include "engine/core/distance.hpp"
#include "engine/core/point_blocks.hpp"

namespace shoal {

/// Some rows of a space, in numbered slots, for measuring from any one row to all of them at once.
class RowSet {
 public:
  RowSet(const Space& space, std::span<const int> rows);
  /// All the rows.
  explicit RowSet(const Space& space);

  int size() const { return static_cast<int>(rows_.size()); }
  int operator[](int slot) const { return rows_[slot]; }

  /// The last row takes the slot.
  void remove(int slot);
  void keepFirst(int count) { rows_.resize(count); }

  /// Gives one distance for each slot, equal to `space.distance`.
  void distancesFrom(int row, std::vector<double>& distances);
  /// Gives numbers in the same order as the distances, sparing the square roots.
  void ranksFrom(int row, std::vector<double>& ranks);

 private:
  void measureFrom(int row, Measure ifEuclidean, std::vector<double>& results);
  Point coordinatesOf(int row);

  Space space_;
  std::vector<int> rows_;
  PointBlocks blocks_;
  Points direction_;
};

}  // namespace shoal
