#include "engine/core/distance.hpp"

#include <utility>

#include "engine/core/error.hpp"

namespace shoal {
namespace {

double lengthOf(Point point) {
  double sum = 0;
  for (const double value : point) sum += value * value;
  return std::sqrt(sum);
}

void requireDirections(const Points& points) {
  for (int row = 0; row < points.size(); ++row) {
    if (lengthOf(points[row]) == 0) {
      refuse("Row {} lies at the origin, so it has no direction and its cosine distance is undefined.", row + 1);
    }
  }
}

}  // namespace

Points directions(const Points& points) {
  requireDirections(points);
  Points unit = points;
  for (int row = 0; row < unit.size(); ++row) {
    const double length = lengthOf(unit[row]);
    for (double& value : unit[row]) value /= length;
  }
  return unit;
}

double cosineDistance(Point a, Point b) {
  const double lengthA = lengthOf(a);
  const double lengthB = lengthOf(b);
  double sum = 0;
  for (std::size_t column = 0; column < a.size(); ++column) {
    const double difference = a[column] / lengthA - b[column] / lengthB;
    sum += difference * difference;
  }
  return sum / 2;
}

double distance(Point a, Point b, Metric metric) {
  switch (metric) {
    case Metric::euclidean:
      return std::sqrt(squaredDistance(a, b));
    case Metric::manhattan:
      return manhattanDistance(a, b);
    case Metric::cosine:
      return cosineDistance(a, b);
  }
  std::unreachable();
}

void requireDistances(const DistanceTable& table) {
  for (int row = 0; row < table.size(); ++row) {
    for (int column = 0; column < table.size(); ++column) {
      const double value = table[row, column];
      if (!(value >= 0 && value <= largestCoordinate)) {
        refuse("The distance in row {}, column {} is {}, but a distance is a finite number of at least 0.", row + 1,
               column + 1, value);
      }
      if (row == column && value != 0) refuse("The distance from row {} to itself is {}, not 0.", row + 1, value);
      if (column < row && !tied(value, table[column, row])) {
        refuse("The table is not symmetric: row {0}, column {1} is {2}, but row {1}, column {0} is {3}.", row + 1,
               column + 1, value, table[column, row]);
      }
    }
  }
}

void Space::requireValid() const {
  if (table_) {
    requireDistances(*table_);
    return;
  }
  requireFinite(*points_);
  if (metric_ == Metric::cosine) requireDirections(*points_);
}

}  // namespace shoal
