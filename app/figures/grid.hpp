#pragma once

#include <string>
#include <vector>

#include "app/figures/palette.hpp"

namespace shoal {

/// A table to be shown. Its first row and first column are headers.
struct Grid {
  struct Cell {
    std::string text;
    /// Transparent for the usual colours.
    Colour colour;
    Colour fill;
  };

  std::string title;
  int columns = 1;
  /// Row after row.
  std::vector<Cell> cells;

  int rows() const { return static_cast<int>(cells.size()) / columns; }
  const Cell& operator[](int row, int column) const { return cells[row * columns + column]; }
};

}  // namespace shoal
