#pragma once

#include <optional>
#include <vector>

#include "engine/kmeans/ties.hpp"

/// k-means with a row in place of each mean, so that it needs only distances.
namespace shoal {

/// Finding a medoid compares the pairs in its cluster.
inline constexpr int mostMedoidPoints = 50'000;

/// In a round, counted from 0, a cluster takes this member as its medoid. It counts only if none is better on paper.
struct MedoidTie {
  int round = 0;
  int cluster = 0;
  int row = 0;

  bool operator==(const MedoidTie&) const = default;
};

struct KmedoidsOptions {
  int k = 3;
  Seeding seeding = Seeding::kmeansPlusPlus;
  Seed seed = 1;
  /// k different rows, which replace the seeding.
  std::optional<std::vector<int>> medoids;
  int maxRounds = 10'000;
  std::vector<CentreTie> centreTies;
  std::vector<MedoidTie> medoidTies;

  bool operator==(const KmedoidsOptions&) const = default;
};

/// Assign each point to its nearest medoid, then make each cluster's most central member its medoid.
/// A cost is a sum of distances, not squared, from points to their medoids.
struct KmedoidsRound {
  int changed = 0;
  std::vector<int> sizes;
  double costAfterAssign = 0;
  /// After the move. A medoid gives way only to a member that is better on paper, the lowest such row among equals.
  std::vector<int> medoids;
  double costAfterMove = 0;
};

struct KmedoidsTrace {
  /// Empty for given medoids. Where the seeding makes groups, the run starts from their medoids.
  Seeds seeds;
  std::vector<int> startMedoids;
  /// Never empty. In a converged run, the last round is the one that changed nothing.
  std::vector<KmedoidsRound> rounds;
  Labels labels;
  bool converged = false;

  const std::vector<int>& medoidsBefore(int round) const {
    return round == 0 ? startMedoids : rounds[round - 1].medoids;
  }
  const std::vector<int>& medoids() const { return rounds.back().medoids; }
  double cost() const { return rounds.back().costAfterMove; }
};

KmedoidsTrace kmedoids(const Space& space, const KmedoidsOptions& options, const Progress& progress = {});

/// The labels of a round, given `medoidsBefore(round)`. A tie goes to the lowest index.
Labels nearestMedoids(const Space& space, const std::vector<int>& medoids, const Progress& progress = {});

CentreChoice chooseMedoid(const Space& space, int row, const std::vector<int>& medoids);

/// What a row's cluster would cost with that row as its medoid.
double costAsMedoid(const Space& space, const Labels& labels, int row);

}  // namespace shoal
