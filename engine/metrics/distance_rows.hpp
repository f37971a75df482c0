#pragma once

#include <span>
#include <vector>

#include "engine/core/distance.hpp"

namespace shoal {

/// The distances from any row of a space to a fixed list of its rows, several at a time. The space must outlive it.
class DistanceRows {
 public:
  DistanceRows(const Space& space, std::vector<int> targets);

  /// One distance for each target, equal to `space.distance`. Valid until the next call.
  std::span<const double> from(int row);

 private:
  const Points& coordinates() const { return space_.metric() == Metric::cosine ? directions_ : *space_.points(); }
  template <Metric Kind>
  void measure(Point origin);

  Space space_;
  std::vector<int> targets_;
  Points directions_;
  /// Targets in tiles of a few rows, each tile stored column after column.
  std::vector<double> tiles_;
  std::vector<double> distances_;
};

}  // namespace shoal
