#pragma once

#include "app/screens/clustering/clustering.hpp"

namespace shoal {

/// False where a lesson or a challenge has fixed the points.
inline bool mayEditPoints(const Scene& scene) { return scene.ui.embedding.offers("points"); }

/// The pointer tools. One toolbar can serve several canvases.
class Toolbar {
 public:
  enum class Tool { add, brush, move, erase };
  /// What was asked of the view in this frame.
  struct ViewChange {
    bool fit = false;
    double zoom = 1;
  };

  /// Cuts the room it needs from the top of `rect`.
  void show(Scene& scene, Rect& rect);
  /// Move, if the chosen tool cannot work on this data, or the points are not on offer.
  Tool toolFor(const Scene& scene) const;
  /// How many points the brush sprays for each pixel that it travels.
  double brushFlow() const;
  const ViewChange& viewChange() const { return viewChange_; }

 private:
  void showRow(Scene& scene, Rect row);
  void showTools(Scene& scene, const Rect& rect);
  void showViewButtons(Scene& scene, Rect row, bool withZoom);

  Tool tool_ = Tool::add;
  int flow_ = 0;
  ViewChange viewChange_;
};

}  // namespace shoal
