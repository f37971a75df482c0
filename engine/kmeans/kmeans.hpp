#pragma once

#include <optional>
#include <vector>

#include "engine/kmeans/seeding.hpp"

namespace shoal {

struct KmeansOptions {
  int k = 3;
  Seeding seeding = Seeding::kmeansPlusPlus;
  Seed seed = 1;
  /// Either of these replaces the seeding: k centres, or a cluster from 0 to k - 1 for every row.
  std::optional<Points> centres;
  std::optional<Labels> labels;
  int maxRounds = 10'000;

  bool operator==(const KmeansOptions&) const = default;
};

struct KmeansStart {
  /// Empty for given centres. Given labels are recorded as a partition.
  Seeds seeds;
  Points centres;
};

/// Assign each point to its nearest centre, then move each centre to the mean of its points.
/// An error is a sum of squared distances from points to their centres.
struct KmeansRound {
  /// Points that changed cluster. In the first round that is all of them, unless the run starts from a partition.
  int changed = 0;
  /// A cluster of size 0 keeps its centre.
  std::vector<int> sizes;
  double errorAfterAssign = 0;
  /// After the move.
  Points centres;
  double errorAfterMove = 0;
};

struct KmeansTrace {
  KmeansStart start;
  /// Never empty. In a converged run, the last round is the one that changed nothing.
  std::vector<KmeansRound> rounds;
  Labels labels;
  bool converged = false;

  /// The centres to which a round, counted from 0, assigns the points.
  const Points& centresBefore(int round) const { return round == 0 ? start.centres : rounds[round - 1].centres; }
  const Points& centres() const { return rounds.back().centres; }
  double error() const { return rounds.back().errorAfterMove; }
};

/// Lloyd's algorithm, until no label changes.
KmeansTrace kmeans(const Points& points, const KmeansOptions& options, const Progress& progress = {});

/// The start that `kmeans` would use. Refuses whatever `kmeans` refuses.
KmeansStart kmeansStart(const Points& points, const KmeansOptions& options, const Progress& progress = {});

}  // namespace shoal
