#include "engine/data/table/layout.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include <fmt/format.h>

#include "engine/data/table/words.hpp"

namespace shoal::reader {
namespace {

/// What most rows of data look like.
struct RowPattern {
  std::vector<int> sample;
  std::vector<int> numberColumns;
  std::vector<int> filledColumns;
  int length = 0;
};

RowPattern findPattern(const Grid& grid) {
  RowPattern pattern;
  const std::vector<int>& rows = grid.filledRows();
  const auto isCandidate = [&](int row) { return grid.count(row, &Cell::isNumber) > 0 && !grid.isRemark(row); };
  for (std::size_t index = 0; index < rows.size(); ++index) {
    if (!isCandidate(rows[index])) continue;
    pattern.sample.push_back(rows[index]);
    // Spread over the rest of the file.
    if (pattern.sample.size() > 1) index += rows.size() / 500;
  }
  std::vector<int> numbers(grid.width());
  std::vector<int> filled(grid.width());
  std::map<int, int> rowsOfLength{{0, 0}};
  for (const int row : pattern.sample) {
    ++rowsOfLength[grid.length(row)];
    for (int column = 0; column < std::min(grid.length(row), grid.width()); ++column) {
      numbers[column] += grid[row, column].isNumber() ? 1 : 0;
      filled[column] += grid[row, column].isBlank() ? 0 : 1;
    }
  }
  const auto mostly = [&](const std::vector<int>& counts) {
    // If the numbers are scattered, the fullest column sets the standard.
    const int enough = std::max(1, std::min<int>(pattern.sample.size() / 2 + 1, std::ranges::max(numbers)));
    std::vector<int> columns;
    for (int column = 0; column < grid.width(); ++column) {
      if (counts[column] >= enough) columns.push_back(column);
    }
    return columns;
  };
  pattern.numberColumns = mostly(numbers);
  pattern.filledColumns = mostly(filled);
  pattern.length = std::ranges::max_element(rowsOfLength, {}, [](const auto& entry) { return entry.second; })->first;
  return pattern;
}

int countIn(const Grid& grid, int row, const std::vector<int>& columns, bool (Cell::*test)() const) {
  int passed = 0;
  for (const int column : columns) {
    if (column >= grid.length(row)) break;
    passed += (grid[row, column].*test)() ? 1 : 0;
  }
  return passed;
}

int filledIn(const Grid& grid, int row, const std::vector<int>& columns) {
  const auto present = std::ranges::lower_bound(columns, grid.length(row)) - columns.begin();
  return static_cast<int>(present) - countIn(grid, row, columns, &Cell::isBlank);
}

bool isCleanData(const Grid& grid, int row, const RowPattern& pattern) {
  return !grid.isRemark(row) && countIn(grid, row, pattern.numberColumns, &Cell::isText) == 0 &&
         2 * countIn(grid, row, pattern.numberColumns, &Cell::isNumber) > std::ssize(pattern.numberColumns);
}

/// Details such as "Year, 2024" can look like data, until a full row of words follows them near the top.
int findFirstData(const Grid& grid, const RowPattern& pattern) {
  const std::vector<int>& rows = grid.filledRows();
  const auto isClean = [&](int row) { return isCleanData(grid, row, pattern); };
  const auto first = std::ranges::find_if(rows, isClean);
  if (first == rows.end()) return pattern.sample.front();
  const auto isAllWords = [&](int row) {
    return countIn(grid, row, pattern.filledColumns, &Cell::isText) == std::ssize(pattern.filledColumns);
  };
  if (std::any_of(rows.begin(), first, isAllWords)) return *first;
  const auto top = first + std::min<std::ptrdiff_t>(20, (rows.end() - first) / 2);
  const auto words = std::find_if(first, top, [&](int row) { return isAllWords(row) || !grid[row, 0].isText(); });
  return words != top && isAllWords(*words) && isClean(words[1]) ? words[1] : *first;
}

bool holdsUnits(const Grid& grid, int row, const RowPattern& pattern) {
  return std::ranges::all_of(pattern.numberColumns, [&](int column) {
    const std::string_view text = grid.text(row, column);
    return text.empty() || text.starts_with('(') || text.starts_with('[') || text.starts_with('-') ||
           text.starts_with(":-") || text.starts_with("°") || text.contains('/') ||
           isOneOf(text, "mm|cm|m|km|in|mg|g|kg|lb|ms|s|min|h|days|years|ml|l|%|$|€|usd|eur|hz|ppm|count|units");
  });
}

/// Of the rows above the data that are wide enough, the last with the most words. Units do not displace names.
std::optional<int> findWordyHeader(const Grid& grid, int firstData, const RowPattern& pattern) {
  std::optional<int> header;
  int mostWords = 0;
  for (const int row : grid.filledRows()) {
    if (row >= firstData) break;
    const int words = countIn(grid, row, pattern.filledColumns, &Cell::isText);
    if (words == 0 || words < mostWords || grid.text(row, 0).starts_with("```")) continue;
    const int corner = grid[row, pattern.filledColumns.front()].isBlank() ? 1 : 0;
    if (2 * (filledIn(grid, row, pattern.filledColumns) + corner) <= std::ssize(pattern.filledColumns)) continue;
    if (countIn(grid, row, pattern.numberColumns, &Cell::isText) == 0) continue;
    if (header && (holdsUnits(grid, row, pattern) || countIn(grid, row, pattern.numberColumns, &Cell::isNumber) > 0))
      continue;
    header = row;
    mostWords = words;
  }
  return header;
}

enum class Verdict { no, perhaps, yes };

/// Whether numbers that rise in even steps are headings: years, wavelengths, or the 0, 1, 2 that pandas writes.
Verdict isNumberedHeader(const Grid& grid, int row, const RowPattern& pattern) {
  const auto risingNumbers = [&](int of) {
    std::vector<double> values;
    for (const int column : pattern.numberColumns) {
      if (grid[of, column].isNumber()) values.push_back(grid[of, column].value);
    }
    for (std::size_t index = 1; index < values.size(); ++index) {
      const double step = values[index] - values[index - 1];
      if (step <= 0 || step != values[1] - values[0] || step != std::floor(step)) return std::vector<double>{};
    }
    return values;
  };
  const std::vector<double> values = risingNumbers(row);
  if (values.size() < 2 || pattern.sample.size() < 3) return Verdict::no;
  int others = 0;
  int alike = 0;
  for (const int other : pattern.sample) {
    if (other <= row) continue;
    ++others;
    const double value = grid[other, pattern.numberColumns.back()].value;
    if (value == std::floor(value) && std::abs(value - values.back()) <= 100) ++alike;
  }
  const bool standsOut = 10 * alike <= others;
  const bool counts = values[0] <= 1 && values[0] >= 0 && values[1] - values[0] == 1;
  if (counts && grid[row, pattern.filledColumns.front()].isBlank()) return Verdict::yes;
  if (!standsOut) return Verdict::no;
  if (values.front() >= 1800 && values.back() <= 2100) return Verdict::yes;
  if (counts && values[0] == 0 && others >= 10) return values.size() >= 3 ? Verdict::yes : Verdict::perhaps;
  return values.size() >= 5 ? Verdict::perhaps : Verdict::no;
}

std::optional<int> findHeader(const Grid& grid, int firstData, const RowPattern& pattern,
                              TableUnderstanding& understanding) {
  if (const std::optional<int> header = findWordyHeader(grid, firstData, pattern)) return header;
  const Verdict numbered = isNumberedHeader(grid, firstData, pattern);
  if (numbered == Verdict::perhaps) {
    understanding.questions.push_back(
        {QuestionTopic::header,
         fmt::format("The numbers in row {} rise in even steps, unlike the rest. Is it a header?", firstData + 1),
         firstData + 1});
  }
  return numbered == Verdict::no ? std::nullopt : std::optional(firstData);
}

/// Whether a row below the header is a record, complete or not, rather than a note or a line of units.
bool isRecord(const Grid& grid, int row, const RowPattern& pattern, const Layout& layout) {
  if (grid.isRemark(row)) return false;
  const int numbers = countIn(grid, row, pattern.numberColumns, &Cell::isNumber);
  const int words = countIn(grid, row, pattern.numberColumns, &Cell::isText);
  if (numbers > 0) return true;
  if (words > 0) {
    const bool repeatsHeader = layout.header && grid.text(row, 0) == grid.text(*layout.header, 0);
    const bool amongData = !layout.dataRows.empty() && row < pattern.sample.back();
    return amongData && !repeatsHeader &&
           filledIn(grid, row, pattern.filledColumns) == std::ssize(pattern.filledColumns);
  }
  const int missing = filledIn(grid, row, pattern.numberColumns);
  const int labels = filledIn(grid, row, pattern.filledColumns) - missing;
  if (missing > 0) return labels > 0 || !layout.dataRows.empty() || !holdsUnits(grid, row, pattern);
  const bool afterGap = !layout.dataRows.empty() && layout.dataRows.back() < row - 1;
  return labels > 1 || (labels == 1 && grid.length(row) >= pattern.length && !afterGap);
}

bool isNamedTotal(const Grid& grid, std::span<const int> above, int row) {
  const int column = grid.firstFilled(row);
  const std::string_view label = grid.text(row, column);
  // "Average" may also be a class, but then it is there more than once.
  return isOneOf(label,
                 "total|totals|grand total|sum|mean|average|median|min|max|sd|stdev|summe|gesamt|mittelwert|"
                 "totale|totaal|suma|somme|moyenne|Итого|Всего|Σύνολο|合计|合計") &&
         std::ranges::none_of(above, [&](int other) { return grid.text(other, column) == label; });
}

bool sumsRowsAbove(const Grid& grid, std::span<const int> above, int row, const RowPattern& pattern) {
  // In a short or narrow table, a real row can be the sum of the others by chance.
  if (above.size() < 8 || countIn(grid, row, pattern.numberColumns, &Cell::isNumber) < 2) return false;
  return std::ranges::all_of(pattern.numberColumns, [&](int column) {
    if (!grid[row, column].isNumber()) return true;
    double sum = 0;
    int parts = 0;
    for (const int other : above) {
      sum += grid[other, column].value;
      parts += grid[other, column].value > 0 ? 1 : 0;
    }
    return parts == std::ssize(above) && tied(sum, grid[row, column].value);
  });
}

void removeTotals(const Grid& grid, const RowPattern& pattern, std::vector<int>& rows,
                  TableUnderstanding& understanding) {
  constexpr int mostTotals = 8;
  for (int removed = 0; removed < mostTotals && rows.size() > 2; ++removed) {
    const std::span above(rows.data(), rows.size() - 1);
    if (!isNamedTotal(grid, above, rows.back()) && !sumsRowsAbove(grid, above, rows.back(), pattern)) break;
    skipRow(understanding, rows.back(), "It sums up the rows above it.");
    rows.pop_back();
  }
}

/// Rows that are longer than their header, or than a lone word above them, may have been cut at decimal commas.
void checkHeaderLength(const Grid& grid, const RowPattern& pattern, Layout& layout, TableUnderstanding& understanding) {
  if (layout.dataRows.empty()) return;
  const int first = layout.dataRows.front();
  const int above = layout.header.value_or(first - 1);
  if (above < 0 || grid.count(above, &Cell::isText) == 0 || grid.length(above) > pattern.numberColumns.back()) return;
  const bool namesRows = grid[first, 0].isText() || (grid[first, 0].value == 1 && pattern.length > 2);
  if (layout.header && grid.length(above) == pattern.length - 1 && namesRows) {
    layout.headerShift = 1;
    return;
  }
  const bool allWhole = std::ranges::all_of(pattern.sample, [&](int row) {
    const Cell last = grid[row, pattern.numberColumns.back()];
    return last.form == Form::plain && last.value >= 0 && grid[row, pattern.numberColumns.front()].form == Form::plain;
  });
  if (allWhole && (layout.header || (pattern.length <= 2 * grid.length(above) && !grid.isRemark(above)))) {
    understanding.questions.push_back(
        {QuestionTopic::header,
         fmt::format("Row {} has fewer cells than the rows below it. If commas inside numbers have been taken for "
                     "separators, choose another separator. Otherwise, is it a header?",
                     above + 1),
         above + 1});
  }
}

}  // namespace

std::string_view Layout::heading(const Grid& grid, int column) const {
  const std::string_view text = header ? grid.text(*header, column - headerShift) : "";
  return text.starts_with("# ") && column == 0 ? trimmed(text.substr(2)) : text;
}

void skipRow(TableUnderstanding& understanding, int row, std::string_view reason) {
  if (understanding.skipped.size() < mostRowsListed) understanding.skipped.push_back({row + 1, std::string(reason)});
}

Layout findLayout(const Grid& grid, const TableOverrides& overrides, TableUnderstanding& understanding,
                  const Progress& progress) {
  const RowPattern pattern = findPattern(grid);
  Layout layout{.usualLength = pattern.length, .numberColumns = pattern.numberColumns};
  if (pattern.sample.empty()) return layout;
  const std::vector<int>& rows = grid.filledRows();
  const int firstData = findFirstData(grid, pattern);
  if (!overrides.headerRow) {
    layout.header = findHeader(grid, firstData, pattern, understanding);
  } else if (*overrides.headerRow > 0) {
    layout.header = *overrides.headerRow - 1;
  }

  for (const int row : rows) {
    grid.report(progress, row);
    if (row == layout.header) continue;
    const bool narrow =
        row < firstData && 2 * filledIn(grid, row, pattern.filledColumns) <= std::ssize(pattern.filledColumns);
    if (layout.header ? row < *layout.header : narrow) {
      skipRow(understanding, row, "It is a title or a note above the table.");
    } else if (isRecord(grid, row, pattern, layout)) {
      layout.dataRows.push_back(row);
    } else {
      skipRow(understanding, row, "It holds words where the other rows hold numbers, as notes and units do.");
    }
  }
  removeTotals(grid, pattern, layout.dataRows, understanding);
  checkHeaderLength(grid, pattern, layout, understanding);
  if (overrides.headerRow) understanding.questions.clear();
  return layout;
}

}  // namespace shoal::reader
