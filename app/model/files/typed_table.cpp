#include "app/model/files/typed_table.hpp"

#include <algorithm>

#include "app/model/files/names.hpp"
#include "engine/core/error.hpp"
#include "engine/data/expression.hpp"

namespace shoal {
namespace {

bool isTyped(const std::string& cell) { return cell.find_first_not_of(' ') != std::string::npos; }
bool hasTypedCell(const TypedTable::Row& row) { return std::ranges::any_of(row.cells, isTyped); }

double typedNumber(const std::string& cell, const std::string& what) {
  if (!isTyped(cell)) refuse("{} is missing.", what);
  try {
    return evaluate(cell);
  } catch (const InputError& error) {
    refuse("{}: {}", what, error.what());
  }
}

std::string typedName(const TypedTable& table, int row) {
  return isTyped(table.rows[row].name) ? asName(table.rows[row].name) : std::to_string(row + 1);
}

void readTypedPoints(const TypedTable& table, Dataset& data) {
  std::vector<int> used;
  data.columns.clear();
  for (int column = 0; column < std::ssize(table.columns); ++column) {
    if (std::ranges::none_of(table.rows, [&](const auto& row) { return isTyped(row.cells[column]); })) continue;
    used.push_back(column);
    const std::string& name = table.columns[column];
    data.columns.push_back(isTyped(name) ? asName(name) : fmt::format("Column {}", column + 1));
  }
  if (used.empty()) refuse("Type some coordinates first.");
  data.points.dims = static_cast<int>(used.size());
  data.classNames = table.classNames;
  for (int row = 0; row < std::ssize(table.rows); ++row) {
    if (!hasTypedCell(table.rows[row])) continue;
    data.rowNames.push_back(typedName(table, row));
    if (!data.classNames.empty()) data.classes.push_back(table.rows[row].knownClass);
    for (int index = 0; index < data.points.dims; ++index) {
      const std::string what = fmt::format("The {} of {}", data.columns[index], data.rowNames.back());
      data.points.values.push_back(typedNumber(table.rows[row].cells[used[index]], what));
    }
  }
  requireFinite(data.points);
}

void readTypedDistances(const TypedTable& table, Dataset& data) {
  std::vector<int> used;
  for (int row = 0; row < std::ssize(table.rows); ++row) {
    const auto measuresIt = [row](const TypedTable::Row& below) { return isTyped(below.cells[row]); };
    if (hasTypedCell(table.rows[row]) || std::any_of(table.rows.begin() + row + 1, table.rows.end(), measuresIt)) {
      used.push_back(row);
      data.rowNames.push_back(typedName(table, row));
    }
  }
  if (used.empty()) refuse("Type some distances first.");
  const auto count = static_cast<int>(used.size());
  DistanceTable distances{std::vector<double>(used.size() * used.size()), count};
  for (int a = 0; a < count; ++a) {
    for (int b = 0; b < a; ++b) {
      const std::string what = fmt::format("The distance between {} and {}", data.rowNames[b], data.rowNames[a]);
      const double distance = typedNumber(table.rows[used[a]].cells[used[b]], what);
      if (distance < 0) refuse("{} is negative, which no distance can be.", what);
      distances.values[a * count + b] = distances.values[b * count + a] = distance;
    }
  }
  requireDistances(distances);
  data.distances = std::move(distances);
}

}  // namespace

TypedTable TypedTable::blank(bool distances) {
  TypedTable table{distances, distances ? "Your distances" : "Your points"};
  if (!distances) table.columns = {"x", "y"};
  table.addSpareRows();
  return table;
}

bool TypedTable::canHold(const Dataset& data) {
  if (data.size() == 0) return false;
  return data.distances ? data.size() <= mostObjects : data.size() <= mostRows && data.points.dims <= mostColumns;
}

TypedTable TypedTable::of(const Dataset& data) {
  TypedTable table{.holdsDistances = data.distances.has_value(), .title = data.title, .classNames = data.classNames};
  if (!data.distances) table.columns = data.columns;
  for (int row = 0; row < data.size(); ++row) {
    Row typed{data.nameOf(row), {}, data.classes.empty() ? noise : data.classes[row]};
    for (int column = 0; column < (data.distances ? row : data.points.dims); ++column) {
      typed.cells.push_back(fmt::to_string(data.distances ? (*data.distances)[row, column] : data.points[row][column]));
    }
    table.rows.push_back(std::move(typed));
  }
  table.addSpareRows();
  return table;
}

void TypedTable::addColumn() {
  columns.push_back(columns.size() == 2 ? "z" : fmt::format("Column {}", columns.size() + 1));
  for (Row& row : rows) row.cells.emplace_back();
}

void TypedTable::addSpareRows() {
  const auto typed = rows.rend() - std::ranges::find_if(rows.rbegin(), rows.rend(), hasTypedCell);
  const auto wanted = holdsDistances ? std::clamp<std::ptrdiff_t>(typed + 1, 6, mostObjects)
                                     : std::clamp<std::ptrdiff_t>(typed + 2, 8, mostRows);
  while (std::ssize(rows) < wanted) {
    std::string name = std::to_string(rows.size() + 1);
    for (char letter = 'Z'; letter >= 'A' && rows.size() < mostNamedPoints; --letter) {
      if (!std::ranges::contains(rows, std::string{letter}, &Row::name)) name = letter;
    }
    rows.push_back({name, std::vector<std::string>(holdsDistances ? rows.size() : columns.size())});
  }
}

Dataset TypedTable::dataset() const {
  Dataset data{.title = title};
  (holdsDistances ? readTypedDistances : readTypedPoints)(*this, data);
  return data;
}

}  // namespace shoal
