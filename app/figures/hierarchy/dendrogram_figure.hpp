#pragma once

#include <optional>
#include <span>

#include "app/figures/hierarchy/tree_outline.hpp"
#include "app/figures/viewport.hpp"
#include "app/model/hierarchy/tree_run.hpp"

namespace shoal {

/// The axes, with the rows named in this order and coloured by the clusters that `merges` leave.
Figure dendrogramFrame(const TreeRun& run, const LeafWindow& window, std::span<const int> order, int merges,
                       const Palette& palette);

/// `cutHeight` may differ from the run's own while the line is being dragged.
Figure dendrogramFigure(const TreeRun& run, const TreeOutline& outline, Step step, double cutHeight,
                        const Palette& palette);

/// For a class that predicts: the merges or splits made so far, laid out as if no later one were known.
Figure revealedDendrogram(const TreeRun& run, const LeafWindow& window, Step step, const Palette& palette);

/// The junction or leaf at a pixel.
std::optional<int> nodeAt(const TreeRun& run, const TreeOutline& outline, const Viewport& viewport, Vec pixel);

/// Marks a junction, and says what it joins.
void addJunctionMark(Figure& figure, const TreeRun& run, int node, const Palette& palette);
/// Traces the branch from a leaf up to the top of its cluster.
void addLeafTrace(Figure& figure, const TreeRun& run, int row, int merges, Colour colour);

}  // namespace shoal
