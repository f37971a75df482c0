#pragma once

#include "app/ui/widgets.hpp"

namespace shoal::ui {

/// Buttons from left to right, on as many rows as they need, cut from the top of a column.
class ButtonRows {
 public:
  ButtonRows(Ui& ui, Rect& column, double height = tallButton)
      : ui_(ui), column_(column), height_(ui.controlSize(height)) {}

  /// True if it is pressed.
  bool add(const Button& spec) {
    const double width = std::min(widthOf(ui_, spec), column_.width);
    if (row_.width < width) row_ = column_.cutTop(height_, 8);
    return button(ui_, row_.cutLeft(width, 8), spec);
  }

 private:
  Ui& ui_;
  Rect& column_;
  double height_;
  Rect row_;
};

}  // namespace shoal::ui
