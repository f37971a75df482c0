#include "app/model/dataset.hpp"

#include <algorithm>

#include "engine/core/error.hpp"
#include "engine/core/sample.hpp"

namespace shoal {
namespace {

std::string letterName(int index) { return {static_cast<char>('A' + index)}; }

template <class T>
void keepRows(std::vector<T>& items, std::span<const int> rows) {
  if (items.empty()) return;
  std::vector<T> kept;
  kept.reserve(rows.size());
  for (const int row : rows) kept.push_back(std::move(items[row]));
  items = std::move(kept);
}

std::string unusedName(const std::vector<std::string>& names) {
  for (int index = 0; index < mostNamedPoints && std::ssize(names) < mostNamedPoints; ++index) {
    if (!std::ranges::contains(names, letterName(index))) return letterName(index);
  }
  return std::to_string(names.size() + 1);
}

}  // namespace

std::string Dataset::nameOf(int row) const {
  if (!rowNames.empty()) return rowNames[row];
  return size() <= mostNamedPoints ? letterName(row) : std::to_string(row + 1);
}

void Dataset::add(Point point) {
  if (size() >= mostPoints) refuse("Shoal holds at most {} points.", mostPoints);
  if (!rowNames.empty()) rowNames.push_back(unusedName(rowNames));
  if (!classes.empty()) classes.push_back(noise);
  points.append(point);
  recording.reset();
}

void Dataset::keep(std::span<const int> rows) {
  // Letters follow from row numbers, so they are pinned before the rows shift.
  if (rowNames.empty() && size() <= mostNamedPoints) {
    for (int row = 0; row < size(); ++row) rowNames.push_back(letterName(row));
  }
  keepRows(rowNames, rows);
  keepRows(classes, rows);
  recording.reset();
  keepRows(originalRows, rows);
  if (distances) {
    distances = distancesAmong(*distances, rows);
  } else {
    points = points.select(rows);
  }
}

void Dataset::erase(std::span<const int> rows) {
  std::vector<bool> erased(size());
  for (const int row : rows) erased[row] = true;
  std::vector<int> rest;
  for (int row = 0; row < size(); ++row) {
    if (!erased[row]) rest.push_back(row);
  }
  keep(rest);
}

}  // namespace shoal
