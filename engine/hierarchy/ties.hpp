#pragma once

#include <span>

#include "engine/hierarchy/agnes.hpp"

/// Trees that settle some ties as a learner did. A choice that is not a tie in this run is passed over.
namespace shoal {

/// The merge that follows `step` others joins the clusters of these two rows.
struct MergeTie {
  int step = 0;
  RowPair rows;

  bool operator==(const MergeTie&) const = default;
};

/// The tree of `agnes`, going on from each of the ties, which are in the order of their steps.
Tree agnesWithTies(const Space& space, Linkage linkage, std::span<const MergeTie> ties, const Progress& progress = {});

/// The split that follows `step` others is that of this row's cluster.
struct SplitTie {
  int step = 0;
  int row = 0;

  bool operator==(const SplitTie&) const = default;
};

/// DIANA's tree with equally wide clusters split in another order. The ties are in the order of their steps.
Tree withSplitOrder(Tree tree, std::span<const SplitTie> ties);

}  // namespace shoal
