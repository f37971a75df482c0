#pragma once

#include <vector>

#include "engine/core/distance.hpp"
#include "engine/core/progress.hpp"

namespace shoal {

/// The distance from each point to its k-th nearest, counting itself as the first. With minPts = k, a point is core
/// exactly when that distance is within `DbscanOptions::reach`.
struct KDistances {
  /// Rising; equal distances in row order.
  std::vector<double> distances;
  /// The row of each distance.
  std::vector<int> rows;
};

/// Empty if there are fewer than k points, as none can then be core.
KDistances kDistances(const Space& space, int k, const Progress& progress = {});

}  // namespace shoal
