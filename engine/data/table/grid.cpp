#include "engine/data/table/grid.hpp"

#include <algorithm>
#include <bit>

#include <xsimd/xsimd.hpp>

#include "engine/core/error.hpp"
#include "engine/data/table/words.hpp"

namespace shoal::reader {
namespace {

using Letters = xsimd::make_sized_batch_t<std::uint8_t, 16>;

Letters firstLetters(std::string_view text) {
  return Letters::load_unaligned(reinterpret_cast<const std::uint8_t*>(&text.front()));
}

std::size_t endOfCell(std::string_view text, std::size_t from) {
  for (; from + Letters::size <= text.size(); from += Letters::size) {
    const Letters letters = firstLetters(text.substr(from));
    const auto ends = ((letters == Letters(cellSeparator)) | (letters == Letters(rowTerminator))).mask();
    if (ends != 0) return from + std::countr_zero(ends);
  }
  while (from < text.size() && text[from] != cellSeparator && text[from] != rowTerminator) ++from;
  return from;
}

std::int64_t countOf(std::string_view text, char mark) {
  std::int64_t count = 0;
  for (; text.size() >= Letters::size; text.remove_prefix(Letters::size)) {
    count += std::popcount((firstLetters(text) == Letters(mark)).mask());
  }
  return count + std::ranges::count(text, mark);
}

}  // namespace

Grid::Grid(std::string_view text, const Progress& progress) : text_(text) {
  const auto rowCount = countOf(text, rowTerminator);
  const auto cellCount = rowCount + countOf(text, cellSeparator);
  if (rowCount > mostTableRows) refuse("The table has {} rows, but the limit is {}.", rowCount, mostTableRows);
  if (cellCount > mostTableCells) refuse("The table has {} cells, but the limit is {}.", cellCount, mostTableCells);
  rowsPerReport_ = 1 + static_cast<int>(20'000.0 * rowCount / (cellCount + 1));
  offsets_.reserve(cellCount + 2);
  forms_.reserve(cellCount + 1);
  values_.reserve(cellCount + 1);

  for (std::size_t begin = 0; begin < text.size();) {
    int column = 0;
    int filled = 0;
    for (bool more = true; more; ++column) {
      if (column == mostTableColumns) refuse("Row {} has more columns than the limit of {}.", rows() + 1, column);
      if (forms_.size() % 8192 == 0) progress.report(static_cast<double>(begin) / text.size());
      const std::size_t end = endOfCell(text, begin);
      const Cell cell = readCell(trimmed(text.substr(begin, end - begin)));
      forms_.push_back(cell.form);
      values_.push_back(cell.value);
      if (!cell.isBlank()) filled = column + 1;
      more = end < text.size() && text[end] == cellSeparator;
      begin = end + 1;
      offsets_.push_back(begin);
    }
    if (filled > 0) filledRows_.push_back(rows());
    width_ = std::max(width_, filled);
    rowStarts_.push_back(static_cast<int>(forms_.size()));
  }
}

std::string_view Grid::text(int row, int column) const {
  if (column < 0 || column >= length(row)) return {};
  const int cell = rowStarts_[row] + column;
  return trimmed(text_.substr(offsets_[cell], offsets_[cell + 1] - offsets_[cell] - 1));
}

int Grid::count(int row, bool (Cell::*test)() const) const {
  int passed = 0;
  for (int column = 0; column < length(row); ++column) passed += ((*this)[row, column].*test)() ? 1 : 0;
  return passed;
}

int Grid::firstFilled(int row) const {
  int column = 0;
  while (column < length(row) && (*this)[row, column].isBlank()) ++column;
  return column;
}

bool Grid::isRemark(int row) const {
  if (!(*this)[row, 0].isText()) return false;
  const std::string_view first = text(row, 0);
  return first == "#" || first.starts_with("# ") || first.starts_with("```") ||
         (first.ends_with(':') && first.size() > 3);
}

}  // namespace shoal::reader
