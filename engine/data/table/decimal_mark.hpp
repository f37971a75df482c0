#pragma once

#include <span>
#include <vector>

#include "engine/data/table/grid.hpp"

namespace shoal::reader {

/// How to read the ambiguous numbers of each column, judging by the cells in `rows` and `columns`. The evidence of a
/// column's own numbers comes first, then that of the other columns, then the custom that goes with the separator.
/// Records the table's mark in `understanding`, with a note if custom decided, or a question if nothing did.
std::vector<DecimalMark> findDecimalMarks(const Grid& grid, std::span<const int> rows, std::span<const int> columns,
                                          const TableCells& cells, const TableOverrides& overrides,
                                          TableUnderstanding& understanding);

}  // namespace shoal::reader
