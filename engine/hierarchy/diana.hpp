#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/core/distance.hpp"
#include "engine/core/progress.hpp"
#include "engine/hierarchy/tree.hpp"

namespace shoal {

/// When the cluster of `size` rows that holds `row` splits, that row is the one to leave after `move` others.
/// It counts only if no row has a higher gain on paper. Of two that count, the later wins.
struct SplinterTie {
  int size = 0;
  int move = 0;
  int row = 0;

  bool operator==(const SplinterTie&) const = default;
};

/// Divisive analysis: a splinter group leaves the widest cluster, until every row is alone. The last merge of the tree
/// is the first split, and its height is the diameter of the cluster that is split.
/// Refuses an empty space, and one with more rows than `mostPointsForDiana`.
Tree diana(const Space& space, const Progress& progress = {}, std::span<const SplinterTie> ties = {});

/// A row that might leave next, with the averages that decide it.
struct SplinterCandidate {
  int row = 0;
  /// Its average distance to the other rows that have not left.
  double toRest = 0;
  /// Its average distance to the splinter group; 0 while that is empty.
  double toSplinter = 0;

  /// The row with the highest gain leaves, if that is above 0. The lowest row wins a tie.
  double gain() const { return toRest - toSplinter; }
};

/// One look at all the rows that have not left.
struct SplinterRound {
  SplinterCandidate best;
  SplinterCandidate runnerUp;
  /// Every candidate, in row order. Empty if the cluster has more than `mostCandidatesListed` rows.
  std::vector<SplinterCandidate> candidates;
};

inline constexpr int mostCandidatesListed = 64;

struct Split {
  /// In each of these rounds `best` leaves. The first founds the splinter group.
  std::vector<SplinterRound> moves;
  /// The round in which even `best` stays. There is none if only one row is left.
  std::optional<SplinterRound> stop;
  /// The two children of the node that was split.
  int splinterNode = 0;
  int restNode = 0;
  RowPair farthest;
  double diameter = 0;
};

/// Repeats the split of one node of DIANA's tree. Split s, counted from 0, is that of node `tree.root()` - s.
/// It needs the ties that the tree was grown with.
Split explainSplit(const Space& space, const Tree& tree, int node, const Progress& progress = {},
                   std::span<const SplinterTie> ties = {});

/// At most 2 m^2 distances for a cluster of m rows, to compare with `workPerFrame`.
double workOfSplit(const Space& space, const Tree& tree, int node);

}  // namespace shoal
