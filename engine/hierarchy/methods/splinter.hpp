#pragma once

#include <array>
#include <vector>

#include "engine/core/row_set.hpp"
#include "engine/hierarchy/diana.hpp"
#include "engine/hierarchy/methods/pair_pacer.hpp"

namespace shoal::hierarchy {

/// A cluster of DIANA. Its parts inherit their sums from it, so that a split which takes off few rows is cheap.
struct SummedCluster {
  /// In order.
  std::vector<int> rows;
  /// For each row, the sum of its distances to the others. Empty if they are still to be added up.
  std::vector<double> sums;
  /// The largest sum when they were last added up, which sets the size of their rounding error.
  double largestFreshSum = 0;
};

/// One split of DIANA, of a cluster with at least two rows. A slot is a position in the cluster's rows.
class Splinter {
 public:
  Splinter(const Space& space, SummedCluster cluster, PairPacer& pacer, std::span<const SplinterTie> ties);

  /// The row farthest from the others founds the splinter group, and rows follow while they are nearer to the group
  /// than to the rest. Before each decision takes effect, `watch(slot, leaves)` is told of the best candidate.
  template <class Watch>
  void breakAway(Watch watch) {
    while (size() - gone_ > 1) {
      const int best = bestCandidate();
      const bool leaves = gone_ == 0 || candidate(best).gain() > tolerance_;
      watch(best, leaves);
      if (!leaves) return;
      moveOver(best);
    }
  }

  int size() const { return rows_.size(); }
  int rowIn(int slot) const { return rows_[slot]; }
  bool allCoincide() const { return cluster_.largestFreshSum == 0; }
  /// Whether a chosen tie is about this cluster or, maybe, a part of it.
  bool mayMeetATie() const;
  bool hasLeft(int slot) const;
  SplinterCandidate candidate(int slot) const;
  int runnerUpTo(int best);

  /// Known only if the cluster came without sums.
  RowPair farthestPair() const { return farthestPair_; }
  /// The splinter group and the rest.
  std::array<SummedCluster, 2> parts() const;
  /// The greatest distance from a row of the splinter group to one of the rest.
  double widestGap() const;

 private:
  void addUpSums();
  std::optional<int> slotOf(int row) const;
  int bestCandidate();
  void moveOver(int slot);

  SummedCluster cluster_;
  RowSet rows_;
  PairPacer& pacer_;
  std::span<const SplinterTie> ties_;
  RowPair farthestPair_;
  /// Gains this close are equal on paper.
  double tolerance_ = 0;
  int gone_ = 0;
  /// The cluster's sums, with minus infinity for a row that has left.
  std::vector<double> sumIfStaying_;
  std::vector<double> sumToSplinter_;
  std::vector<double> farthestInSplinter_;
  std::vector<double> losses_;
  std::vector<double> distances_;
};

}  // namespace shoal::hierarchy
