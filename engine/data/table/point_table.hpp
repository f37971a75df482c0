#pragma once

#include "engine/data/table/grid.hpp"

namespace shoal::reader {

/// Reads the grid as one point in each row.
TableReading readPointTable(const Grid& grid, const TableCells& cells, const TableOverrides& overrides,
                            const Progress& progress);

}  // namespace shoal::reader
