#pragma once

#include <vector>

#include "engine/core/distance.hpp"
#include "engine/core/progress.hpp"
#include "engine/core/random.hpp"

namespace shoal {

enum class Seeding { kmeansPlusPlus, randomPoints, randomPartition, farthestFirst, hierarchical };

inline constexpr int largestK = 4096;

/// What a seeding chose.
///
///                                                 rows                       groups
///   kmeansPlusPlus, randomPoints, farthestFirst   the k picks, in order      empty
///   randomPartition                               empty                      one for every row of the data
///   hierarchical                                  the sample, in row order   one for each row of the sample
struct Seeds {
  std::vector<int> rows;
  Labels groups;

  bool isPartition() const { return rows.empty() && !groups.empty(); }
  bool operator==(const Seeds&) const = default;
};

/// Refuses no points, and a k below 1, above `largestK` or above the number of distinct points.
void requireRoomForClusters(const Space& space, int k, const Progress& progress = {});

/// The number of distinct points, or `enough` if there are more. Points are distinct if their distance is above 0.
int countDistinct(const Space& space, int enough, const Progress& progress = {});

/// Needs a valid space with room for k clusters.
Seeds chooseSeeds(const Space& space, int k, Seeding seeding, Seed seed, const Progress& progress = {});

/// How every row stood just before one pick.
struct PickOdds {
  /// The number of the nearest earlier pick, and the distance to it. Both are empty before the first pick.
  Labels nearest;
  std::vector<double> distances;
  /// The chance of being picked.
  std::vector<double> probabilities;
};

/// For the three seedings that pick rows. `pick` counts from 0.
PickOdds oddsOfPick(const Space& space, Seeding seeding, const Seeds& seeds, int pick, const Progress& progress = {});

}  // namespace shoal
