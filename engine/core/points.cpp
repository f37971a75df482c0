#include "engine/core/points.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "engine/core/error.hpp"

namespace shoal {

Points Points::fromRows(const std::vector<std::vector<double>>& rows) {
  if (rows.empty()) return {};
  if (rows.front().empty()) refuse("Row 1 has no coordinates.");
  Points points{.dims = static_cast<int>(rows.front().size())};
  points.values.reserve(rows.size() * rows.front().size());
  for (const auto& row : rows) {
    if (std::ssize(row) != points.dims) {
      refuse("Row {} has {} coordinates, but row 1 has {}.", points.size() + 1, row.size(), points.dims);
    }
    points.append(row);
  }
  return points;
}

Points Points::select(std::span<const int> rows) const {
  Points chosen = zeros(static_cast<int>(rows.size()), dims);
  double* next = chosen.values.data();
  for (const int row : rows) {
    for (const double value : (*this)[row]) *next++ = value;
  }
  return chosen;
}

void requireFinite(const Points& points) {
  const auto isBad = [](double value) { return !(std::abs(value) <= largestCoordinate); };
  // A loop with no early exit compiles to SIMD.
  std::int64_t faults = 0;
  for (const double value : points.values) faults |= isBad(value) ? -1 : 0;
  if (faults == 0) return;
  const auto bad = std::ranges::find_if(points.values, isBad);
  const auto index = bad - points.values.begin();
  const auto row = index / points.dims + 1;
  const auto column = index % points.dims + 1;
  if (std::isnan(*bad)) refuse("Row {}, column {} is not a number (NaN).", row, column);
  if (std::isinf(*bad)) refuse("Row {}, column {} is infinite.", row, column);
  refuse("Row {}, column {} is too large: {:g} is past the limit of {:g}.", row, column, *bad, largestCoordinate);
}

Labels numberedByFirstRow(Labels labels) {
  std::vector<int> number(clusterCount(labels), noise);
  int count = 0;
  for (int& label : labels) {
    if (label < 0) continue;
    if (number[label] == noise) number[label] = count++;
    label = number[label];
  }
  return labels;
}

int clusterCount(const Labels& labels) { return labels.empty() ? 0 : std::max(0, std::ranges::max(labels) + 1); }

}  // namespace shoal
