#pragma once

#include "engine/data/table/layout.hpp"

namespace shoal::reader {

/// Names every column and gives it a role, with the reason, in `understanding.columns`.
void assignRoles(const Grid& grid, const Layout& layout, const TableCells& cells, const TableOverrides& overrides,
                 TableUnderstanding& understanding, const Progress& progress);

std::vector<int> columnsWith(ColumnRole role, const std::vector<TableColumn>& columns);

/// Gives a name to each column that has none, and a number to each that repeats another's.
void makeNamesUnique(std::vector<TableColumn>& columns);

}  // namespace shoal::reader
