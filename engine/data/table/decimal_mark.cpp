#include "engine/data/table/decimal_mark.hpp"

#include <cmath>

#include <fmt/format.h>

namespace shoal::reader {
namespace {

struct MarkEvidence {
  bool point = false;
  bool comma = false;
  /// The first ambiguous cell's row, if there is one.
  std::optional<int> doubtfulRow;

  std::optional<DecimalMark> verdict() const {
    if (point == comma) return {};
    return point ? DecimalMark::point : DecimalMark::comma;
  }
};

MarkEvidence weighColumn(const Grid& grid, std::span<const int> rows, int column, bool commaSeparated) {
  MarkEvidence evidence;
  int ambiguous = 0;
  bool bareWhole = false;
  for (const int row : rows) {
    const Cell cell = grid[row, column];
    evidence.point |= cell.form == Form::provesPoint;
    evidence.comma |= cell.form == Form::provesComma;
    bareWhole |= cell.form == Form::plain && std::abs(cell.value) >= 10;
    if (cell.isAmbiguous() && ambiguous++ == 0) evidence.doubtfulRow = row;
  }
  // Whole numbers among many with exactly three digits after the mark, and none with one or two: 214 beside 12,669.
  if (!evidence.point && !evidence.comma && bareWhole && ambiguous >= 30) {
    const bool commaGroups = grid[*evidence.doubtfulRow, column].form == Form::ambiguousComma;
    (commaGroups || commaSeparated ? evidence.point : evidence.comma) = true;
  }
  return evidence;
}

/// Reads an ambiguous cell when no other number helps.
DecimalMark markByCustom(const Grid& grid, int row, int column, std::string_view separator,
                         TableUnderstanding& understanding) {
  const Cell cell = grid[row, column];
  const bool hasPoint = cell.form == Form::ambiguousPoint;
  if (hasPoint && separator != ";") return DecimalMark::point;
  const DecimalMark mark = !hasPoint && separator != "," ? DecimalMark::comma : DecimalMark::point;
  if (!hasPoint && (separator == "," || separator == ";")) {
    understanding.notes.push_back(fmt::format("\"{}\" in row {} is read as {}, as is usual in a file separated by {}.",
                                              grid.text(row, column), row + 1, cell.valueWith(mark),
                                              separator == "," ? "commas" : "semicolons"));
  } else {
    understanding.questions.push_back(
        {QuestionTopic::decimalMark,
         fmt::format("\"{}\" in row {} is {} with a decimal point, but {} with a decimal comma. Which mark is meant?",
                     grid.text(row, column), row + 1, cell.valueWith(DecimalMark::point),
                     cell.valueWith(DecimalMark::comma))});
  }
  return mark;
}

}  // namespace

std::vector<DecimalMark> findDecimalMarks(const Grid& grid, std::span<const int> rows, std::span<const int> columns,
                                          const TableCells& cells, const TableOverrides& overrides,
                                          TableUnderstanding& understanding) {
  std::vector<DecimalMark> marks(grid.width(), overrides.decimalMark.value_or(DecimalMark::point));
  understanding.decimalMark = overrides.decimalMark.value_or(DecimalMark::point);
  if (overrides.decimalMark) return marks;

  std::vector<MarkEvidence> evidence(grid.width());
  MarkEvidence all;
  for (const int column : columns) {
    evidence[column] = weighColumn(grid, rows, column, cells.separator == ",");
    all.point |= evidence[column].point;
    all.comma |= evidence[column].comma;
  }
  std::optional<DecimalMark> tableMark = all.verdict();
  for (const int column : columns) {
    const MarkEvidence& own = evidence[column];
    if (!own.doubtfulRow) continue;
    if (!own.verdict() && !tableMark) {
      tableMark = markByCustom(grid, *own.doubtfulRow, column, cells.separator, understanding);
    }
    marks[column] = own.verdict() ? *own.verdict() : *tableMark;
  }
  understanding.decimalMark = tableMark.value_or(DecimalMark::point);
  return marks;
}

}  // namespace shoal::reader
