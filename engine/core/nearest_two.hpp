#pragma once

#include <span>

#include "engine/core/points.hpp"

namespace shoal {

struct NearestTwo {
  /// A tie goes to the lowest index.
  int index = 0;
  /// Squared distances, with the bits of `squaredDistance`. The runner-up of a single target is infinite.
  double nearest = 0;
  double runnerUp = 0;
};

/// Compares each of `rows` with targets `begin` to `end`, several rows at a time. `found` is as long as `rows`.
void findNearestTwo(const Points& points, std::span<const int> rows, const Points& targets, int begin, int end,
                    std::span<NearestTwo> found);

}  // namespace shoal
