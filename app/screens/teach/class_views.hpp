#pragma once

#include <optional>

#include "app/figures/grid.hpp"
#include "app/learn/teach/gradebook.hpp"
#include "app/model/memo.hpp"
#include "app/ui/ui.hpp"

namespace shoal::teach {

/// Three ways to look at one gradebook, which has at least one row.
class ClassViews {
 public:
  /// An attempt that the teacher wants replayed.
  struct Chosen {
    int row = 0;
    int item = 0;
  };

  std::optional<Chosen> showGradebook(ui::Ui& ui, Rect& column, const learn::Gradebook& book);
  static void showQuestions(ui::Ui& ui, Rect& column, const learn::Gradebook& book);
  static std::optional<Chosen> showMistakes(ui::Ui& ui, Rect& column, const learn::Gradebook& book);

 private:
  Memo<Grid, Palette> grid_;
};

}  // namespace shoal::teach
