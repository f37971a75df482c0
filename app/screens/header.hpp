#pragma once

#include <optional>

#include "app/screens/screen.hpp"

namespace shoal {

/// The tabs and the commands that every screen shares: in one row, in two, or on a phone partly in a menu.
class Header {
 public:
  enum class Command { explainSaving, undo, redo, theme, help, present, exportRun, share };
  struct State {
    bool canUndo = false;
    bool canRedo = false;
    bool savingFails = false;
    /// Present and Share are about the learner's document, and Export also about any figure.
    bool showsDocument = false;
    bool hasFigure = false;
    bool hasScatterPlot = false;
  };

  /// Cuts its room from the top of `rect`. Returns what was asked for by button or by key.
  std::optional<Command> show(Context& context, Rect& rect, const State& state);

 private:
  bool menuOpen_ = false;
};

}  // namespace shoal
