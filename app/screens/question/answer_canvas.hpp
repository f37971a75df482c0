#pragma once

#include <optional>

#include "app/screens/question/sheet.hpp"
#include "app/ui/plot.hpp"

namespace shoal::asking {

/// A question's picture, on which it can be answered with the pointer.
class AnswerCanvas {
 public:
  /// Null if the question has none. Call `forget` when the sheet is another.
  const ui::SharedFigure& figure(const Sheet& sheet, const Palette& palette);
  void forget() { ++sheets_; }
  /// Enter is then a click on it.
  bool hasFocus() const { return focused_; }

  /// In a column that scrolls, a finger paints by tapping, so that it can still scroll.
  void show(ui::Ui& ui, Rect rect, Sheet& sheet, bool inColumn);

 private:
  /// The slot with a mark, or for `places` the one that now lies, nearest to the pointer and within reach of it.
  std::optional<int> slotAt(const Draft& draft, Vec pixel) const;
  void takePointer(const ui::Ui& ui, const ui::Plot::Pointed& pointed, Draft& draft);
  void ring(ui::Ui& ui, const Draft& draft, int slot) const;

  ui::Plot plot_;
  Memo<ui::SharedFigure, int, learn::Answer, learn::Reveal, Palette> figure_;
  int sheets_ = 0;
  bool focused_ = false;
  /// From the pointer to what it drags, in pixels.
  Vec grip_;
};

}  // namespace shoal::asking
