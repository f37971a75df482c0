#pragma once

#include <vector>

#include "app/model/hierarchy/requests.hpp"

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

}  // namespace shoal
