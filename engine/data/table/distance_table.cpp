#include "engine/data/table/distance_table.hpp"

#include <algorithm>

#include "engine/core/error.hpp"
#include "engine/data/table/decimal_mark.hpp"
#include "engine/data/table/distance_shape.hpp"
#include "engine/data/table/roles.hpp"
#include "engine/data/table/words.hpp"

namespace shoal::reader {
namespace {

/// Half a table stands for the whole, whether the other half is empty or padded with zeros. A gap on both sides is NaN.
DistanceTable fillTable(const Grid& grid, const DistanceShape& shape, const std::vector<DecimalMark>& marks,
                        const Progress& progress) {
  const int count = shape.count;
  DistanceTable table{std::vector<double>(shape.places.size()), count};
  bool lowerIsPadding = true;
  bool upperIsPadding = true;
  for (int a = 0; a < count; ++a) {
    progress.report(0.5 * a / count);
    for (int b = 0; b < count; ++b) {
      const auto [row, column] = shape.places[a * count + b];
      const double value = row >= 0 ? grid[row, column].valueWith(marks[column]) : a == b ? 0 : NAN;
      table.values[a * count + b] = value;
      if (a != b && std::abs(value) > 0) (a > b ? lowerIsPadding : upperIsPadding) = false;
    }
  }
  for (int a = 0; a < count; ++a) {
    progress.report(0.5 + 0.5 * a / count);
    for (int b = 0; b < a; ++b) {
      double& lower = table.values[a * count + b];
      double& upper = table.values[b * count + a];
      if (std::isnan(lower) || (lowerIsPadding && !upperIsPadding)) lower = upper;
      if (std::isnan(upper) || upperIsPadding) upper = lower;
    }
  }
  return table;
}

std::string findFault(const DistanceTable& table, const std::vector<std::string>& names) {
  if (const auto gap = std::ranges::find_if(table.values, [](double value) { return std::isnan(value); });
      gap != table.values.end()) {
    const auto name = [&](auto object) {
      return names.empty() ? fmt::format("object {}", object + 1) : excerpt(names[object]);
    };
    const auto index = gap - table.values.begin();
    return fmt::format("The distance from {} to {} is missing.", name(index / table.count), name(index % table.count));
  }
  try {
    requireDistances(table);
    return {};
  } catch (const InputError& fault) {
    return fault.what();
  }
}

void describeLayout(const Grid& grid, const DistanceShape& shape, TableUnderstanding& understanding) {
  understanding.kind = TableKind::distances;
  understanding.headerRow = shape.header.value_or(-1) + 1;
  understanding.columns.assign(grid.width(), {.reason = "It is beside the table."});
  for (const auto& [row, column] : shape.places) {
    if (row >= 0 && !understanding.columns[column].hasNumbers) {
      understanding.columns[column] = {"", ColumnRole::feature, "It holds distances.", true};
    }
  }
  if (shape.nameColumn) understanding.columns[*shape.nameColumn] = {"", ColumnRole::rowName, "It names the objects."};
  makeNamesUnique(understanding.columns);
  for (const int row : grid.filledRows()) {
    if (row != shape.header && !std::ranges::contains(shape.rows, row))
      skipRow(understanding, row, "It is not one of the objects.");
  }
}

/// Objects are matched by name, so one that is spelt two ways would be left out. Its zero on the diagonal gives it
/// away.
std::string findMisnamedObject(const Grid& grid, const DistanceShape& shape, const TableUnderstanding& understanding) {
  for (const int row : grid.filledRows()) {
    if (!shape.namedTwice || row == shape.header || std::ranges::contains(shape.rows, row)) continue;
    for (int column = 0; column < grid.width(); ++column) {
      const Cell cell = grid[row, column];
      if (understanding.columns[column].hasNumbers || !cell.isNumber() || cell.value != 0) continue;
      return fmt::format("Row {} and column {} seem to be one object, but their names differ. Spell them alike.",
                         row + 1, column + 1);
    }
  }
  return {};
}

}  // namespace

std::optional<TableReading> readDistanceTable(const Grid& grid, const TableCells& cells,
                                              const TableOverrides& overrides, const Progress& progress) {
  const bool insist = overrides.kind == TableKind::distances;
  const std::optional<DistanceShape> shape = findDistanceShape(grid, insist);
  if (!shape) return {};
  TableReading reading;
  auto& [understanding, table] = reading;
  describeLayout(grid, *shape, understanding);
  std::vector<int> rows = shape->rows;
  std::erase(rows, -1);
  const std::vector<DecimalMark> marks = findDecimalMarks(
      grid, rows, columnsWith(ColumnRole::feature, understanding.columns), cells, overrides, understanding);
  DistanceTable distances = fillTable(grid, *shape, marks, progress);
  std::string fault = findMisnamedObject(grid, *shape, understanding);
  if (fault.empty()) fault = findFault(distances, shape->names);

  if (!insist && !shape->namedTwice) {
    const bool allZero = std::ranges::all_of(distances.values, [](double value) { return value == 0; });
    const auto isZero = [&](Place place) { return place.row >= 0 && grid[place.row, place.column].value == 0; };
    const bool padded = isZero(shape->places[1]) != isZero(shape->places[shape->count]);
    // A few small points can have a zero diagonal by chance.
    if (allZero || (shape->count < 4 && (padded || !fault.empty()))) return {};
    const bool twoRowsOfPoints = shape->names.empty() && shape->count == 3 && shape->rows.back() < 0;
    if (!fault.empty() || shape->count == 2 || twoRowsOfPoints) {
      understanding.questions.push_back(
          {QuestionTopic::kind,
           "The cells are laid out like a table of distances, but could be points. Which are they?"});
    }
  }
  understanding.problem = fault;
  if (!fault.empty()) return reading;
  table.distances = std::move(distances);
  table.rowNames = shape->names;
  for (const int row : shape->rows) table.sourceRows.push_back(row + 1);
  return reading;
}

}  // namespace shoal::reader
