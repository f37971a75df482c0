#pragma once

#include <optional>

#include "app/figures/grid.hpp"
#include "app/learn/teach/gradebook.hpp"
#include "app/model/memo.hpp"
#include "app/screens/teach/replay_page.hpp"
#include "app/ui/ui.hpp"

namespace shoal::teach {

/// Three ways to look at one gradebook, which has at least one row.
class ClassViews {
 public:
  std::optional<ReplayStart> showGradebook(ui::Ui& ui, Rect& column, const learn::Gradebook& book);
  static std::optional<ReplayStart> showQuestions(ui::Ui& ui, Rect& column, const learn::Gradebook& book);
  static std::optional<ReplayStart> showMistakes(ui::Ui& ui, Rect& column, const learn::Gradebook& book);

 private:
  /// A gradebook that is too wide is shown a few questions at a time.
  int page_ = 0;
  Memo<int, double> questionsInPage_;
  Memo<Grid, int, int, Palette> grid_;
};

}  // namespace shoal::teach
