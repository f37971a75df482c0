#pragma once

#include "app/ui/widgets.hpp"

namespace shoal {

inline constexpr double tallButton = 38;

/// Buttons from left to right, on as many rows as they need, cut from the top of a column.
class ButtonRows {
 public:
  ButtonRows(ui::Ui& ui, Rect& column, double height = tallButton) : ui_(ui), column_(column), height_(height) {}

  /// True if it is pressed.
  bool add(const ui::Button& button) {
    const double width = std::min(ui::widthOf(ui_, button), column_.width);
    if (row_.width < width) row_ = column_.cutTop(height_, 8);
    return ui::button(ui_, row_.cutLeft(width, 8), button);
  }

 private:
  ui::Ui& ui_;
  Rect& column_;
  double height_;
  Rect row_;
};

}  // namespace shoal
