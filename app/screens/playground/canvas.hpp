#pragma once

#include <optional>

#include "app/screens/playground/toolbar.hpp"
#include "engine/core/random.hpp"

namespace shoal {

/// The points, and what the pointer does to them.
class Canvas {
 public:
  /// `clustering` may take the pointer, and may be null. Returns what it has to say, if anything.
  std::optional<Narration> show(Scene& scene, const Rect& rect, const ui::SharedFigure& picture, const Toolbar& toolbar,
                                Clustering* clustering);

 private:
  void keepInView(const Stage& stage);
  void useTool(Scene& scene, const ui::Plot::Pointed& pointer, const Toolbar& toolbar);
  void dragOrClick(Scene& scene, const ui::Plot::Pointed& pointer, Toolbar::Tool tool, std::optional<int> under);
  void brush(Scene& scene, const ui::Plot::Pointed& pointer, double flow);
  void erase(Scene& scene, const ui::Plot::Pointed& pointer);
  /// Without the toolbar, there must still be a way back from a pan or a zoom.
  void offerFit(ui::Ui& ui, Rect rect, const Bounds& whole);
  void showFocus(Scene& scene);

  ui::Plot plot_;
  std::string viewKey_;
  std::string cursor_;
  /// The stage when the pointer went down. A drag keeps to its units, which standardising would shift under the hand.
  SharedStage grabbedStage_;
  std::optional<int> grabbedRow_;
  Random random_{1};
  Memo<std::optional<int>, SharedStage, Vec, double> rowUnder_;
  Memo<Figure, SharedReplay, Step, int, int, Palette> illustration_;
};

/// Rounds a place to the grid if snapping is on, and otherwise to the digits that a pixel can tell apart.
Vec settled(Vec place, const Viewport& viewport, const Settings& settings);

}  // namespace shoal
