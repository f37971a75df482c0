#pragma once

#include <optional>
#include <vector>

#include "app/figures/viewport.hpp"
#include "app/model/hierarchy/tree_run.hpp"

namespace shoal {

/// The stretch of leaves in view, and the pixels that it has.
struct LeafWindow {
  double low = 0;
  double high = 1;
  double pixels = 1;

  double pixelsPerLeaf() const { return pixels / (high - low); }
  bool operator==(const LeafWindow&) const = default;
};

/// The part of a tree that a window can show. Its size follows the window's width, however large or deep the tree.
struct TreeOutline {
  /// Leaves too close together to tell apart, drawn as one bar as high as `node`.
  struct Bundle {
    int node = 0;
    int begin = 0;
    int end = 0;
    /// If the leaves were shed one by one from a larger branch, where that branch goes on. Otherwise negative.
    int rest = -1;
  };

  LeafWindow window;
  std::vector<int> junctions;
  std::vector<Bundle> bundles;
};

TreeOutline outlineOf(const GrownTree& grown, const LeafWindow& window);

/// `cutHeight` may differ from the run's own while the line is being dragged.
Figure dendrogramFigure(const TreeRun& run, const TreeOutline& outline, Step step, double cutHeight,
                        const Palette& palette);

/// The junction or leaf at a pixel.
std::optional<int> nodeAt(const TreeRun& run, const TreeOutline& outline, const Viewport& viewport, Vec pixel);

/// Marks a junction, and says what it joins.
void addJunctionMark(Figure& figure, const TreeRun& run, int node, const Palette& palette);
/// Traces the branch from a leaf up to the top of its cluster.
void addLeafTrace(Figure& figure, const TreeRun& run, int row, int merges, Colour colour);

}  // namespace shoal
