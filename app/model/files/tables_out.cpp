#include "app/model/files/tables_out.hpp"

#include <algorithm>
#include <ranges>

#include <fmt/ranges.h>

#include "app/model/files/csv_writer.hpp"
#include "engine/data/table.hpp"

namespace shoal {
namespace {

/// Calls `use` for each of the pieces that `mark` separates. There is always at least one.
template <class Use>
void forEachPiece(std::string_view whole, char mark, Use use) {
  for (std::size_t end = whole.find(mark); end != std::string_view::npos; end = whole.find(mark)) {
    use(whole.substr(0, end));
    whole.remove_prefix(end + 1);
  }
  use(whole);
}

std::string labelledOriginal(const Dataset& data, const Labels& labels) {
  const OriginalTable& original = *data.original;
  const std::string_view rows(original.cells->data(), original.cells->size() - 1);
  constexpr int unclustered = -1;
  std::vector<int> numbers(std::ranges::count(rows, rowTerminator) + 2, unclustered);
  for (int point = 0; point < data.size(); ++point) numbers[data.originalRows[point]] = labels[point] + 1;
  std::ptrdiff_t lastColumn = 0;
  forEachPiece(rows, rowTerminator, [&](std::string_view row) {
    lastColumn = std::max(lastColumn, std::ranges::count(row, cellSeparator));
  });

  CsvWriter csv(original.semicolons ? ';' : ',');
  int rowNumber = 0;
  forEachPiece(rows, rowTerminator, [&](std::string_view row) {
    const int number = numbers[++rowNumber];
    if (!row.empty() || number != unclustered) {
      forEachPiece(row, cellSeparator, [&](std::string_view cell) { csv.add(cell); });
      for (auto column = std::ranges::count(row, cellSeparator); column < lastColumn; ++column) csv.add("");
    }
    csv.endWith(rowNumber == original.headerRow ? "cluster" : number == unclustered ? "" : std::to_string(number));
  });
  return std::move(csv.text);
}

Point numbersOf(const Dataset& data, int row) {
  if (!data.distances) return data.points[row];
  return Point(data.distances->values).subspan(static_cast<std::size_t>(row) * data.size(), data.size());
}

}  // namespace

std::string labelledTable(const Dataset& data, const Labels& labels) {
  if (data.original) return labelledOriginal(data, labels);
  CsvWriter csv(',');
  csv.add("name");
  for (int column = 0; column < (data.distances ? data.size() : data.points.dims); ++column) {
    csv.add(data.distances ? data.nameOf(column) : data.columns[column]);
  }
  if (!data.classes.empty()) csv.add("class");
  csv.endWith("cluster");
  for (int row = 0; row < data.size(); ++row) {
    csv.add(data.nameOf(row));
    for (const double value : numbersOf(data, row)) csv.add(fmt::to_string(value));
    if (!data.classes.empty()) csv.add(data.classes[row] == noise ? "" : data.classNames[data.classes[row]]);
    csv.endWith(std::to_string(labels[row] + 1));
  }
  return std::move(csv.text);
}

std::string bareNumbers(const Dataset& data) {
  std::string lines;
  for (int row = 0; row < data.size(); ++row) lines += fmt::format("{}\n", fmt::join(numbersOf(data, row), ", "));
  return lines;
}

std::string linkageMatrix(const Tree& tree) {
  std::string lines = "# left,right,height,size\n";
  for (const auto& [left, right, height, size] : tree.merges)
    lines += fmt::format("{},{},{},{}\n", left, right, height, size);
  return lines;
}

}  // namespace shoal
