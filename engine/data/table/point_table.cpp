#include "engine/data/table/point_table.hpp"

#include <algorithm>
#include <unordered_map>

#include <fmt/format.h>

#include "engine/data/table/decimal_mark.hpp"
#include "engine/data/table/roles.hpp"
#include "engine/data/table/words.hpp"

namespace shoal::reader {
namespace {

std::string whyNoNumber(const Grid& grid, int row, int column, const std::string& name) {
  if (grid[row, column].isBlank()) return fmt::format("\"{}\" is empty.", excerpt(name));
  return fmt::format(R"("{}" holds "{}", which is not a usable number.)", excerpt(name),
                     excerpt(grid.text(row, column)));
}

/// An unquoted separator inside a cell makes the row longer than `length`, and pushes a number out of its column.
bool isPushedAlong(const Grid& grid, int row, int length, const Layout& layout) {
  return !grid[row, length].isBlank() && grid[row, layout.numberColumns.back() + 1].isNumber();
}

/// Decides which rows become points.
void chooseRows(const Grid& grid, const Layout& layout, const std::vector<int>& features, TableReading& reading,
                const Progress& progress) {
  auto& [understanding, table] = reading;
  const int length = std::max(layout.usualLength, layout.header ? grid.length(*layout.header) : 0);
  for (const int row : layout.dataRows) {
    grid.report(progress, row);
    const auto bad = std::ranges::find_if(features, [&](int column) { return !grid[row, column].isNumber(); });
    const bool overflows = length > features.back() && isPushedAlong(grid, row, length, layout);
    if (bad == features.end() && !overflows) {
      table.sourceRows.push_back(row + 1);
      continue;
    }
    table.droppedRows.push_back(row + 1);
    if (understanding.dropped.size() == mostRowsListed) continue;
    understanding.dropped.push_back(
        {row + 1, overflows ? fmt::format("It has {} cells, but the other rows have {}.", grid.length(row), length)
                            : whyNoNumber(grid, row, *bad, understanding.columns[*bad].name)});
  }
}

void readClasses(const Grid& grid, int column, LoadedTable& table, const Progress& progress) {
  std::unordered_map<std::string_view, int> numberOf;
  for (const int source : table.sourceRows) {
    grid.report(progress, source - 1);
    const std::string_view name = grid.text(source - 1, column);
    const auto [entry, isNew] = numberOf.try_emplace(name, static_cast<int>(numberOf.size()));
    if (isNew) table.classNames.emplace_back(name.empty() ? "(blank)" : name);
    table.classes.push_back(entry->second);
  }
}

}  // namespace

TableReading readPointTable(const Grid& grid, const TableCells& cells, const TableOverrides& overrides,
                            const Progress& progress) {
  TableReading reading;
  auto& [understanding, table] = reading;
  const Layout layout = findLayout(grid, overrides, understanding, progress.part(0, 0.2));
  understanding.headerRow = layout.header.value_or(-1) + 1;
  understanding.headerIsShort = layout.headerShift > 0;
  assignRoles(grid, layout, cells, overrides, understanding, progress.part(0.2, 0.5));
  const std::vector<int> features = columnsWith(ColumnRole::feature, understanding.columns);
  if (layout.dataRows.empty()) {
    understanding.problem = "The table has no rows of numbers.";
  } else if (features.empty()) {
    understanding.problem = "No column holds measurements. Choose at least one column of numbers as a feature.";
  } else if (features.size() > mostFeatures) {
    understanding.problem = fmt::format("There are {} features, but the limit is {}.", features.size(), mostFeatures);
  }
  if (!understanding.problem.empty()) return reading;

  chooseRows(grid, layout, features, reading, progress.part(0.5, 0.6));
  if (table.sourceRows.empty()) {
    const auto& [row, reason] = understanding.dropped.front();
    understanding.problem =
        fmt::format("No row has a number for every feature. Row {} is the first to fail. {}", row, reason);
    return reading;
  }
  std::vector<int> rows = table.sourceRows;
  for (int& row : rows) --row;
  const std::vector<DecimalMark> marks = findDecimalMarks(grid, rows, features, cells, overrides, understanding);
  const std::vector<int> nameColumns = columnsWith(ColumnRole::rowName, understanding.columns);
  const Progress copying = progress.part(0.6, 0.9);
  table.points.dims = static_cast<int>(features.size());
  table.points.values.reserve(rows.size() * features.size());
  for (const int row : rows) {
    grid.report(copying, row);
    for (const int column : features) table.points.values.push_back(grid[row, column].valueWith(marks[column]));
    for (const int column : nameColumns) table.rowNames.emplace_back(grid.text(row, column));
  }
  for (const int column : features) table.columnNames.push_back(understanding.columns[column].name);
  for (const int column : columnsWith(ColumnRole::knownClass, understanding.columns)) {
    readClasses(grid, column, table, progress.part(0.9, 1));
  }
  return reading;
}

}  // namespace shoal::reader
