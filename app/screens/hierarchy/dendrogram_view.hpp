#pragma once

#include <memory>
#include <optional>

#include "app/figures/hierarchy/dendrogram_figure.hpp"
#include "app/screens/clustering/clustering.hpp"

namespace shoal {

/// The dendrogram: linked to the points, zoomed along its leaves, and cut by dragging.
class DendrogramView {
 public:
  void show(Scene& scene, const TreeRun& run, Rect rect);

 private:
  enum class Drag { undecided, cut, pan };

  /// It takes no pointer, which could find the junctions to come.
  void showRevealed(Scene& scene, const TreeRun& run, const Rect& rect);
  void showZoom(Scene& scene, const TreeRun& run, Rect row);
  void followWindow(Scene& scene, const TreeRun& run, const Bounds& whole);
  void drag(Scene& scene, const TreeRun& run, const ui::Plot::Pointed& pointer, bool onCut);
  void point(Scene& scene, const TreeRun& run, std::optional<int> node, bool clicked);

  ui::Plot plot_;
  /// The leaves in view, if not all of them.
  std::optional<std::pair<double, double>> zoomed_;
  Drag drag_ = Drag::undecided;
  /// The line follows the pointer, even where the cut is held as a number of clusters.
  std::optional<double> heldAt_;
  std::string cursor_;
  Memo<TreeOutline, TreeRun::Done, LeafWindow> outline_;
  ui::FigureMemo<SharedReplay, LeafWindow, Step, double, bool> figure_;
  ui::FigureMemo<SharedReplay, LeafWindow, Step, bool> revealed_;
};

}  // namespace shoal
