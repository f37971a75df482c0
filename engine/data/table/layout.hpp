#pragma once

#include <string>
#include <vector>

#include "engine/data/table/grid.hpp"

namespace shoal::reader {

/// Where a table of points lies in the grid.
struct Layout {
  std::optional<int> header;
  /// 1 if the header has no cell over a first column of row names, as R writes it; otherwise 0.
  int headerShift = 0;
  /// How many cells a row of data usually has.
  int usualLength = 0;
  std::vector<int> dataRows;
  /// The columns in which a row of data usually has a number.
  std::vector<int> numberColumns;

  /// Empty if the column has none.
  std::string_view heading(const Grid& grid, int column) const;
};

/// Tells the header and the data from titles, units, notes and totals, which it lists in `understanding`.
Layout findLayout(const Grid& grid, const TableOverrides& overrides, TableUnderstanding& understanding,
                  const Progress& progress);

/// Lists a row that is not data, while there is room in the list.
void skipRow(TableUnderstanding& understanding, int row, std::string_view reason);

}  // namespace shoal::reader
