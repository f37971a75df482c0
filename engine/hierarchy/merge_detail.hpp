#pragma once

#include <optional>
#include <vector>

#include "engine/core/distance.hpp"
#include "engine/core/progress.hpp"
#include "engine/hierarchy/linkage.hpp"
#include "engine/hierarchy/tree.hpp"

// What one step of AGNES shows, worked out from the data and the tree. A `step` is the number of merges done.
namespace shoal {

/// The distances between the clusters of one step, which are in the order of `partitionAfter`.
struct ClusterTable {
  std::vector<int> nodes;
  std::vector<int> sizes;
  DistanceTable distances;
};

inline constexpr int mostClustersInTable = 100;

/// Refuses a step with more than `mostClustersInTable` clusters.
ClusterTable clusterTable(const Space& space, Linkage linkage, const Tree& tree, int step,
                          const Progress& progress = {});

/// One entry of the table's new row.
struct DistanceUpdate {
  /// The node of the cluster that takes no part in the merge.
  int other = 0;
  double fromA = 0;
  double fromB = 0;
  double between = 0;
  LanceWilliams formula;
  double result = 0;
};

/// How the table changes when two of its nodes merge: an entry for each other cluster, in the table's order. O(k).
std::vector<DistanceUpdate> distanceUpdates(const ClusterTable& table, Linkage linkage, int nodeA, int nodeB);

/// Two nodes, the lower first, and their linkage distance.
struct ClusterPair {
  int a = 0;
  int b = 0;
  double distance = 0;
};

/// The pairs that `merges[step]` was chosen over.
struct Rivals {
  /// The other pairs whose distance is `tied` with the merge's height: the first `mostTiesListed` of them.
  std::vector<ClusterPair> ties;
  double tieCount = 0;
  /// The closest pair that is neither the merge nor tied with it.
  std::optional<ClusterPair> runnerUp;
};

inline constexpr int mostTiesListed = 1000;

Rivals rivals(const Space& space, Linkage linkage, const Tree& tree, int step, const Progress& progress = {});

/// A bound on the work of `clusterTable` or of `rivals`, to compare with `workPerFrame`. O(1). They measure every pair
/// of rows, or for centroid and Ward linkage every pair of clusters, in linear memory.
double workOfStep(const Space& space, Linkage linkage, int step);

}  // namespace shoal
