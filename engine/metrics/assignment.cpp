#include "engine/metrics/assignment.hpp"

#include <algorithm>
#include <cstdint>
#include <limits>

namespace shoal {
namespace {

/// The row that takes each column, or -1. It is quick if the rows are few, and they must not outnumber the columns.
template <class Gain>
std::vector<int> ownersOfColumns(int rows, int columns, Gain gain) {
  constexpr std::int64_t far = std::numeric_limits<std::int64_t>::max();
  // A spare column holds the row being placed.
  const int start = columns;
  std::vector<int> owner(start + 1, -1);
  std::vector<std::int64_t> rowPrice(rows);
  std::vector<std::int64_t> columnPrice(start + 1);
  const auto reducedCost = [&](int row, int column) {
    return -gain(row, column) - rowPrice[row] - columnPrice[column];
  };

  for (int row = 0; row < rows; ++row) {
    // Dijkstra's search for the cheapest chain of moves that ends in a free column.
    std::vector<std::int64_t> cost(start + 1, far);
    std::vector<int> cameFrom(start + 1, start);
    std::vector<char> reached(start + 1);
    owner[start] = row;
    int current = start;
    while (owner[current] >= 0) {
      reached[current] = 1;
      int nearest = -1;
      for (int column = 0; column < start; ++column) {
        if (reached[column]) continue;
        if (const std::int64_t through = reducedCost(owner[current], column); through < cost[column]) {
          cost[column] = through;
          cameFrom[column] = current;
        }
        if (nearest < 0 || cost[column] < cost[nearest]) nearest = column;
      }
      const std::int64_t step = cost[nearest];
      for (int column = 0; column <= start; ++column) {
        if (reached[column]) {
          rowPrice[owner[column]] += step;
          columnPrice[column] -= step;
        } else {
          cost[column] -= step;
        }
      }
      current = nearest;
    }
    for (; current != start; current = cameFrom[current]) owner[current] = owner[cameFrom[current]];
  }

  owner.pop_back();
  return owner;
}

}  // namespace

std::vector<int> bestAssignment(std::span<const int> gains, int rows, int columns) {
  const auto gain = [&](int row, int column) { return gains[row * columns + column]; };
  if (rows > columns) return ownersOfColumns(columns, rows, [&](int column, int row) { return gain(row, column); });
  const std::vector<int> owner = ownersOfColumns(rows, columns, gain);
  std::vector<int> columnOf(rows, -1);
  for (int column = 0; column < columns; ++column) {
    if (owner[column] >= 0) columnOf[owner[column]] = column;
  }
  return columnOf;
}

}  // namespace shoal
