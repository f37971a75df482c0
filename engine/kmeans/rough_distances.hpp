#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/core/points.hpp"
#include "engine/core/progress.hpp"

namespace shoal {

/// What is known of the distances from a point to a group of centres.
struct Bracket {
  int row = 0;
  int group = 0;
  /// The centre that seems nearest. Its distance is from `least` to `most`.
  int centre = 0;
  double least = 0;
  double most = 0;
  /// No other centre of the group is nearer than this, which is never below `least`.
  double others = 0;

  bool isSure() const { return most < others; }
};

/// Brackets distances at a fraction of the cost of measuring them. Points and centres are rounded to a grid of 16-bit
/// integers, where |x|² + |c|² - 2 x·c is exact and takes eight products to an instruction.
class RoughDistances {
 public:
  static constexpr int blockSize = 16;

  RoughDistances(const Points& points, const Progress& progress);

  /// Groups are runs of `groupSize` centres: a power of 2, and at least `blockSize`.
  void setCentres(const Points& centres, int groupSize);
  /// Fills in brackets that have their row and group.
  void fill(std::span<Bracket> brackets);

 private:
  /// The two least squared distances on the grid. The last bits of each are its centre's place in the group.
  struct Squares {
    std::int32_t least, next;
  };

  Squares leastSquares(int row, int group) const;
  /// Writes a point's place on the grid, and returns its squared length there.
  std::int32_t round(Point point, std::int16_t* place) const;

  /// Columns are taken two at a time.
  int pairs_;
  std::vector<double> origin_;
  /// The grid's step, and the most that rounding two points can change their distance.
  double step_ = 0;
  double slack_ = 0;
  /// A point whose squared length is above this may have been drawn in from beyond the grid.
  std::int32_t rim_ = 0;
  std::vector<std::int16_t> places_;
  std::vector<std::int32_t> squaredLengths_;

  int groupSize_ = 0;
  /// A block holds each pair of columns of its centres, times -2.
  std::vector<std::int16_t> blocks_;
  std::vector<std::int32_t> centreLengths_;
  std::vector<std::int32_t> placesInGroup_;
  std::vector<Squares> found_;
};

}  // namespace shoal
