#pragma once

#include <optional>

#include "engine/data/table/grid.hpp"

namespace shoal::reader {

/// Reads the grid as distances. Returns nothing if it cannot be that, or if it is plainly points and the overrides do
/// not insist. A grid that could be either comes with a question.
std::optional<TableReading> readDistanceTable(const Grid& grid, const TableCells& cells,
                                              const TableOverrides& overrides, const Progress& progress);

}  // namespace shoal::reader
