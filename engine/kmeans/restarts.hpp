#pragma once

#include <vector>

#include "engine/kmeans/kmeans.hpp"

/// Many runs on the same points. Restart i is `kmeans` with the seed `options.seed + i`, so these need a seeding:
/// given centres or labels allow only one run.
namespace shoal {

inline constexpr int mostRestarts = 10'000;

struct Restart {
  /// Put it in the options to replay this run.
  Seed seed = 0;
  double error = 0;
  int rounds = 0;
  bool converged = false;
  /// `nearestCentres` gives a converged run's labels from these.
  Points centres;
  /// Restarts that ended in the same partition share this number. The best partition is 0.
  int optimum = 0;
};

struct Restarts {
  /// Lowest error first; equal errors in the order they were run.
  std::vector<Restart> ranked;
  /// The trace of `ranked[0]`.
  KmeansTrace best;
};

Restarts kmeansRestarts(const Points& points, const KmeansOptions& options, int restarts,
                        const Progress& progress = {});

struct ElbowOptions {
  int maxK = 10;
  int restarts = 5;
  Seeding seeding = Seeding::kmeansPlusPlus;
  Seed seed = 1;

  bool operator==(const ElbowOptions&) const = default;
};

/// The best of the restarts for one k.
struct ElbowPoint {
  int k = 1;
  Seed seed = 0;
  double error = 0;
  /// From a point to its centre; not squared.
  double meanDistance = 0;
  /// `nearestCentres` gives the labels for a silhouette from these.
  Points centres;
};

/// For k from 1 to `maxK`, or to the number of distinct points if that is lower.
std::vector<ElbowPoint> elbow(const Points& points, const ElbowOptions& options, const Progress& progress = {});

}  // namespace shoal
