#pragma once

#include <optional>

#include "app/figures/grid.hpp"
#include "app/ui/ui.hpp"

namespace shoal::ui {

/// Headers count: the first cell of the body is row 1, column 1.
struct TableCell {
  int row = 0;
  int column = 0;
  bool clicked = false;
};

/// Shows a grid, scrolling if it is too tall and leaving out (and saying so) the columns that do not fit.
/// Returns the cell under the pointer.
std::optional<TableCell> table(Ui& ui, const Rect& rect, const Grid& grid);

/// The same, cut from the top of a column that scrolls already. `scale` enlarges its words and columns.
std::optional<TableCell> tableIn(Ui& ui, Rect& column, const Grid& grid, double rowHeight = 23, double scale = 1);

}  // namespace shoal::ui
