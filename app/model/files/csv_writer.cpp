#include "app/model/files/csv_writer.hpp"

#include <algorithm>

namespace shoal {
namespace {

bool looksLikeFormula(std::string_view cell) {
  cell.remove_prefix(std::min(cell.size(), cell.find_first_not_of(" \t\r\n")));
  if (cell.starts_with('=') || cell.starts_with('@')) return true;
  if (!cell.starts_with('+') && !cell.starts_with('-')) return false;
  // A signed number is no formula.
  cell.remove_prefix(1);
  const std::size_t end = cell.find_first_not_of("0123456789.,% '");
  if (end == std::string_view::npos) return false;
  if (end == 0 || (cell[end] != 'e' && cell[end] != 'E')) return true;
  std::string_view exponent = cell.substr(end + 1);
  if (exponent.starts_with('+') || exponent.starts_with('-')) exponent.remove_prefix(1);
  return exponent.empty() || exponent.find_first_not_of("0123456789 ") != std::string_view::npos;
}

}  // namespace

void CsvWriter::add(std::string_view cell) {
  // Any likely separator is quoted, so that no spreadsheet can cut a formula out of the middle of a cell.
  const bool quoted = cell.find_first_of("\",;\t\r\n") != std::string_view::npos;
  if (quoted) text += '"';
  if (looksLikeFormula(cell)) text += '\'';
  for (const char letter : cell) text.append(letter == '"' ? 2 : 1, letter);
  if (quoted) text += '"';
  text += separator_;
}

}  // namespace shoal
