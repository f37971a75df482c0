#pragma once

#include <vector>

#include "app/figures/grid.hpp"
#include "app/model/hierarchy/tree_run.hpp"

namespace shoal {

/// A table whose rows, after the header, each stand for a node of the tree.
struct NodeGrid {
  Grid grid;
  std::vector<int> nodes;
};

/// The closest pair is dark while it is being chosen, and the new row and column are lit once it has merged.
Grid distanceGrid(const TreeRun& run, const TreeMoment& moment, const TableExcerpt& excerpt,
                  const ClusterTable& measured, const Palette& palette);

/// Up to `most` merges or splits around a step.
NodeGrid historyGrid(const TreeRun& run, Step step, int most, const Palette& palette);

NodeGrid diameterGrid(const TreeRun& run, const TreeMoment& moment, const Palette& palette);

/// The averages of the points that are being asked, the keenest first; or, once the split is made, of those that left.
NodeGrid splinterGrid(const TreeRun& run, const TreeMoment& moment, const Split& split, const Palette& palette);

/// A row for each linkage, in the order of the enum.
Grid linkagesGrid(const TreeRun& run, const ClusterGap& gap, const Palette& palette);

}  // namespace shoal
