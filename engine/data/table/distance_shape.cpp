#include "engine/data/table/distance_shape.hpp"

#include <algorithm>
#include <map>
#include <ranges>
#include <span>

#include "engine/data/table/words.hpp"

namespace shoal::reader {
namespace {

/// Rows of titles and notes around a table.
constexpr int mostNotes = 50;

/// Where the table's part of a row ends: before any words that stand after a gap, in the margin.
int endBeforeMargin(const Grid& grid, int row) {
  for (int column = grid.firstFilled(row) + 2; column < grid.length(row); ++column) {
    if (grid[row, column].isText() && grid[row, column - 1].isBlank()) return column;
  }
  return grid.length(row);
}

/// Numbers, perhaps after a name. A diagonal may be marked with an X.
bool isNumberRow(const Grid& grid, int row) {
  bool numbers = false;
  const int first = grid.firstFilled(row);
  for (int column = first, end = endBeforeMargin(grid, row); column < end; ++column) {
    if (column > first && grid[row, column].isText() && !isOneOf(grid.text(row, column), "x")) return false;
    numbers = numbers || grid[row, column].isNumber();
  }
  return numbers && !grid.isRemark(row);
}

/// The rows that hold the numbers, and the rows beside them that may hold names.
struct Block {
  std::span<const int> above;
  std::span<const int> rows;
  std::span<const int> below;
  int left = 0;
  bool named = false;

  int size() const { return static_cast<int>(rows.size()); }
  int firstNumberColumn() const { return left + (named ? 1 : 0); }
};

std::vector<std::string> namesAlong(const Grid& grid, int row) {
  std::vector<std::string> names;
  for (int column = 0, end = endBeforeMargin(grid, row); column < end; ++column) {
    if (!grid[row, column].isBlank()) names.emplace_back(grid.text(row, column));
  }
  return names;
}

/// Takes names from the first column and the header. `shape.rows` has -1 for an object that a triangle gives no row.
/// Returns false if the header has too few names for these to be distances.
bool nameObjects(const Grid& grid, Block block, DistanceShape& shape) {
  const auto holdsOnlyName = [&](int row) {
    return block.named && !grid[row, block.left].isBlank() && grid.count(row, &Cell::isText) <= 1 &&
           grid.count(row, &Cell::isNumber) == (grid[row, block.left].isNumber() ? 1 : 0);
  };
  if (shape.rows.front() < 0 && !block.above.empty() && holdsOnlyName(block.above.back())) {
    shape.rows.front() = block.above.back();
    block.above = block.above.first(block.above.size() - 1);
  }
  if (shape.rows.back() < 0 && !block.below.empty() && holdsOnlyName(block.below.front())) {
    shape.rows.back() = block.below.front();
  }
  std::vector<std::string> across =
      block.above.empty() ? std::vector<std::string>{} : namesAlong(grid, block.above.back());
  const int headings = static_cast<int>(across.size());
  if (headings >= 2 && std::abs(headings - shape.count) <= 1) shape.header = block.above.back();
  if (headings == shape.count + 1) across.erase(across.begin());
  if (!block.named) {
    if (shape.header && headings < shape.count) return false;
    if (shape.header) shape.names = across;
    return true;
  }

  shape.nameColumn = block.left;
  for (const int row : shape.rows) shape.names.emplace_back(row < 0 ? "" : grid.text(row, block.left));
  if (shape.header && shape.rows.front() < 0) {
    // R leaves out the first row and the last column. A corner heading may stand before the names.
    const auto second = std::ranges::find(across, shape.names[1]);
    shape.names.front() = second != across.begin() && second != across.end() ? *(second - 1) : across.front();
  }
  if (shape.header && shape.rows.back() < 0) shape.names.back() = across.back();
  shape.namedTwice = shape.header && across == shape.names;
  return true;
}

std::optional<DistanceShape> asTriangle(const Grid& grid, const Block& block) {
  const int size = block.size();
  std::vector<std::vector<int>> columnsOf(size);
  bool lower = true;
  bool upper = true;
  for (int index = 0; index < size && (lower || upper); ++index) {
    const int row = block.rows[index];
    for (int column = block.firstNumberColumn(), end = endBeforeMargin(grid, row); column < end; ++column) {
      if (grid[row, column].isNumber()) columnsOf[index].push_back(column);
    }
    lower = lower && std::ssize(columnsOf[index]) == index + 1;
    upper = upper && std::ssize(columnsOf[index]) == size - index;
  }
  if (!lower && !upper) return {};
  bool hasDiagonal = true;
  for (int index = 0; index < size; ++index) {
    hasDiagonal =
        hasDiagonal && grid[block.rows[index], lower ? columnsOf[index].back() : columnsOf[index].front()].value == 0;
  }

  DistanceShape shape{.count = hasDiagonal ? size : size + 1, .isTriangle = true};
  shape.places.resize(static_cast<std::size_t>(shape.count) * shape.count);
  shape.rows.assign(shape.count, -1);
  for (int index = 0; index < size; ++index) {
    const int object = lower && !hasDiagonal ? index + 1 : index;
    shape.rows[object] = block.rows[index];
    int other = lower ? 0 : shape.count - (size - index);
    for (const int column : columnsOf[index])
      shape.places[object * shape.count + other++] = {block.rows[index], column};
  }
  return nameObjects(grid, block, shape) ? std::optional(std::move(shape)) : std::nullopt;
}

/// `columns` has the grid column of each object.
void placeSquare(const Grid& grid, const std::vector<int>& columns, DistanceShape& shape) {
  for (const int row : shape.rows) {
    for (const int column : columns)
      shape.places.push_back(grid[row, column].isNumber() ? Place{row, column} : Place{});
  }
}

std::optional<DistanceShape> asSquare(const Grid& grid, const Block& block, bool insist) {
  DistanceShape shape{.count = block.size(), .rows = {block.rows.begin(), block.rows.end()}};
  const int first = block.firstNumberColumn();
  std::vector<int> columns;
  bool zeroDiagonal = true;
  for (int object = 0; object < shape.count; ++object) {
    const int row = block.rows[object];
    const bool nameIsUnexplained = !block.named && object > 0 && grid[row, first].isText();
    if (nameIsUnexplained || grid[row, first + shape.count].isNumber()) return {};
    columns.push_back(first + object);
    zeroDiagonal = zeroDiagonal && grid[row, first + object].value == 0;
  }
  if (grid.width() < first + shape.count || !nameObjects(grid, block, shape)) return {};
  const bool namedInWords = shape.namedTwice && !grid[block.rows.front(), block.left].isNumber();
  if (!zeroDiagonal && !namedInWords && !insist) return {};
  placeSquare(grid, columns, shape);
  return shape;
}

std::optional<DistanceShape> shapeOfBlock(const Grid& grid, Block block, bool insist) {
  if (block.size() < 2) return {};
  block.left = grid.width();
  for (const int row : block.rows) block.left = std::min(block.left, grid.firstFilled(row));
  bool mayBeNamed = true;
  bool mustBeNamed = false;
  for (const int row : block.rows) {
    mayBeNamed = mayBeNamed && !grid[row, block.left].isBlank();
    mustBeNamed = mustBeNamed || (grid[row, block.left].isText() && !isOneOf(grid.text(row, block.left), "x"));
  }
  // Names that are numbers show as a blank corner above them.
  const bool blankCorner = !block.above.empty() && grid[block.above.back(), block.left].isBlank();
  for (const bool named : {blankCorner, !blankCorner}) {
    if (named ? !mayBeNamed : mustBeNamed) continue;
    block.named = named;
    std::optional<DistanceShape> shape = asTriangle(grid, block);
    if (!shape) shape = asSquare(grid, block, insist);
    // A few rows of points can pass for distances if their first numbers are taken for names.
    const bool farFetched = named && !mustBeNamed && !blankCorner && block.size() < 4 && !insist;
    if (shape && (!farFetched || shape->namedTwice)) return shape;
  }
  return {};
}

/// A header of 1, 2, 3, ..., or PHYLIP's first line, which holds the number of objects.
bool mayHeadBlock(const Grid& grid, int row, int rowsBelow) {
  std::vector<double> numbers;
  for (int column = 0; column < grid.length(row); ++column) {
    if (grid[row, column].isNumber()) numbers.push_back(grid[row, column].value);
  }
  if (numbers.size() == 1) return numbers[0] == rowsBelow;
  return std::ranges::adjacent_find(numbers, [](double a, double b) { return b != a + 1; }) == numbers.end() &&
         (numbers[0] == 1 || grid[row, 0].isBlank());
}

std::optional<DistanceShape> findByPosition(const Grid& grid, bool insist) {
  const std::span<const int> rows = grid.filledRows();
  const auto holdsNumbers = [&](int row) { return isNumberRow(grid, row); };
  const auto first = std::ranges::find_if(rows, holdsNumbers);
  const auto end = std::find_if_not(first, rows.end(), holdsNumbers);
  if (first == end || std::any_of(end, rows.end(), holdsNumbers)) return {};

  // Row names that are numbers can make a row with no distances look like one with.
  const auto isLoneNumber = [&](int row) { return grid.count(row, &Cell::isNumber) == 1 && grid[row, 0].isNumber(); };
  const auto from = [&](auto begin, auto last) {
    return shapeOfBlock(grid, {{rows.begin(), begin}, {begin, last}, {last, rows.end()}}, insist);
  };
  if (end - first > 2 && mayHeadBlock(grid, *first, static_cast<int>(end - first - 1))) {
    const bool blankCorner = grid[*first, 0].isBlank();
    std::optional<DistanceShape> shape = from(first + (blankCorner && isLoneNumber(first[1]) ? 2 : 1),
                                              end - (blankCorner && isLoneNumber(end[-1]) ? 1 : 0));
    if (shape && (!shape->isTriangle || shape->nameColumn)) return shape;
  }
  return from(first, end);
}

/// Pairs rows with columns by name, whatever their order and whatever else is beside them.
std::optional<DistanceShape> matchNames(const Grid& grid, int header, int nameColumn) {
  std::map<std::string_view, int> columnNamed;
  for (int column = 0; column < grid.length(header); ++column) {
    if (!grid[header, column].isBlank()) columnNamed.emplace(grid.text(header, column), column);
  }
  DistanceShape shape{.header = header, .nameColumn = nameColumn, .namedTwice = true};
  std::vector<int> columns;
  int strangers = 0;
  for (const int row : grid.filledRows()) {
    if (row <= header) continue;
    if (const auto named = columnNamed.extract(grid.text(row, nameColumn))) {
      shape.rows.push_back(row);
      shape.names.emplace_back(named.key());
      columns.push_back(named.mapped());
    } else if (grid.count(row, &Cell::isNumber) > 0 && ++strangers > 1) {
      return {};  // One may be a row of totals.
    }
  }
  shape.count = static_cast<int>(columns.size());
  if (shape.count < 3 || std::ranges::contains(columns, nameColumn)) return {};
  placeSquare(grid, columns, shape);
  return shape;
}

std::optional<DistanceShape> findByNames(const Grid& grid) {
  for (const int header : grid.filledRows() | std::views::take(mostNotes)) {
    if (grid.count(header, &Cell::isText) < 2 || grid.count(header, &Cell::isNumber) > 0) continue;
    for (const int nameColumn : {0, grid.firstFilled(header) - 1, grid.firstFilled(header), grid.width() - 1}) {
      if (std::optional<DistanceShape> shape = matchNames(grid, header, nameColumn)) return shape;
    }
  }
  return {};
}

}  // namespace

std::optional<DistanceShape> findDistanceShape(const Grid& grid, bool insist) {
  if (std::ssize(grid.filledRows()) > grid.width() + mostNotes) return {};
  std::optional<DistanceShape> shape = findByPosition(grid, insist);
  if (shape && (shape->namedTwice || shape->isTriangle)) return shape;
  std::optional<DistanceShape> named = findByNames(grid);
  return named ? std::move(named) : std::move(shape);
}

}  // namespace shoal::reader
