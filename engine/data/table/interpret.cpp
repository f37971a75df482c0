#include <algorithm>

#include <fmt/format.h>

#include "engine/data/table.hpp"
#include "engine/data/table/distance_table.hpp"
#include "engine/data/table/point_table.hpp"
#include "engine/data/table/words.hpp"

namespace shoal {
namespace {

std::vector<PreviewRow> previewOf(const reader::Grid& grid, const TableReading& reading) {
  const auto& [understanding, table] = reading;
  std::vector<PreviewRow> preview;
  for (const int row : grid.filledRows()) {
    if (preview.size() == mostRowsListed) break;
    PreviewRow shown{row + 1, RowUse::data};
    if (shown.row == understanding.headerRow) shown.use = RowUse::header;
    if (std::ranges::contains(understanding.skipped, shown.row, &LeftOutRow::row)) shown.use = RowUse::skipped;
    if (std::ranges::binary_search(table.droppedRows, shown.row)) shown.use = RowUse::dropped;
    for (int column = 0; column < grid.width(); ++column)
      shown.cells.push_back(reader::excerpt(grid.text(row, column)));
    preview.push_back(std::move(shown));
  }
  return preview;
}

TableReading readEitherKind(const reader::Grid& grid, const TableCells& cells, TableOverrides overrides,
                            const Progress& progress) {
  std::string problem;
  if (overrides.headerRow && (*overrides.headerRow < 0 || *overrides.headerRow > grid.rows())) {
    problem =
        fmt::format("The header cannot be row {}: the rows are numbered 1 to {}.", *overrides.headerRow, grid.rows());
    overrides.headerRow.reset();
  } else if (overrides.kind != TableKind::points) {
    if (auto distances = reader::readDistanceTable(grid, cells, overrides, progress)) return std::move(*distances);
    if (overrides.kind)
      problem = "The numbers form neither a square nor a triangle, so they are not a table of distances.";
  }
  TableReading reading = reader::readPointTable(grid, cells, overrides, progress);
  if (!problem.empty()) {
    reading.understanding.problem = problem;
    reading.table = {};
  }
  return reading;
}

}  // namespace

void cutLinesIntoCells(TableCells& cells) {
  if (!cells.text.empty() && !cells.text.ends_with('\n')) cells.text += '\n';
  std::ranges::transform(cells.text, cells.text.begin(), [separator = cells.separator.front()](char letter) {
    return letter == separator ? cellSeparator : letter == '\n' ? rowTerminator : letter;
  });
}

TableReading interpret(const TableCells& cells, const TableOverrides& overrides, const Progress& progress) {
  const reader::Grid grid(cells.text, progress.part(0, 0.7));
  if (grid.filledRows().empty()) return {{.problem = "The table is empty."}};
  TableReading reading = readEitherKind(grid, cells, overrides, progress.part(0.7, 1));
  std::ranges::sort(reading.understanding.skipped, {}, &LeftOutRow::row);
  reading.understanding.preview = previewOf(grid, reading);
  return reading;
}

}  // namespace shoal
