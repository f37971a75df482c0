#include "engine/data/table.hpp"

#include <algorithm>
#include <cassert>
#include <cstdint>

namespace shoal {
namespace {

/// Three bytes choose the overrides. Most of their values choose nothing.
TableOverrides overridesFrom(int header, int choices, int role) {
  TableOverrides overrides;
  if (header >= 240) overrides.headerRow = header - 241;
  if (choices % 8 < 2) overrides.kind = static_cast<TableKind>(choices % 8);
  if (choices / 8 % 8 < 2) overrides.decimalMark = static_cast<DecimalMark>(choices / 8 % 8);
  if (role >= 224) overrides.roles.push_back({(role - 224) / 4 - 1, static_cast<ColumnRole>(role % 4)});
  return overrides;
}

/// A reading has either a problem, or a table that the algorithms accept and whose parts agree.
void checkReading(const TableReading& reading) {
  const auto& [understanding, table] = reading;
  for (const PreviewRow& row : understanding.preview) assert(row.cells.size() == understanding.columns.size());
  const std::size_t count = table.distances ? table.distances->size() : table.points.size();
  assert(understanding.problem.empty() == (count > 0));
  if (count == 0) return;
  (table.distances ? Space(*table.distances) : Space(table.points)).requireValid();
  assert(table.distances || std::ssize(table.columnNames) == table.points.dims);
  assert(table.sourceRows.size() == count);
  assert(table.rowNames.empty() || table.rowNames.size() == count);
  assert(table.classes.empty() || table.classes.size() == count);
  assert(clusterCount(table.classes) == std::ssize(table.classNames));
}

}  // namespace
}  // namespace shoal

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size < 3) return 0;
  shoal::TableCells cells{{data + 3, data + size}, std::string(1, ",;\t "[data[1] / 64])};
  if (data[2] < 8) cells.categoryColumns.push_back(data[2]);
  std::ranges::replace(cells.text, '|', shoal::cellSeparator);
  std::ranges::replace(cells.text, '\n', shoal::rowTerminator);
  // Inputs this short are within every limit, so any exception is a finding.
  shoal::checkReading(shoal::interpret(cells, shoal::overridesFrom(data[0], data[1], data[2])));
  return 0;
}
