#pragma once

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

#include "engine/core/points.hpp"

namespace shoal {

enum class Metric { euclidean, manhattan, cosine };

// Sums run over the columns from first to last. A faster kernel keeps that order, so that ties stay ties.

inline double squaredDistance(Point a, Point b) {
  double sum = 0;
  for (std::size_t column = 0; column < a.size(); ++column) {
    const double difference = a[column] - b[column];
    sum += difference * difference;
  }
  return sum;
}

inline double manhattanDistance(Point a, Point b) {
  double sum = 0;
  for (std::size_t column = 0; column < a.size(); ++column) sum += std::abs(a[column] - b[column]);
  return sum;
}

/// Each row scaled to length 1. Refuses a row of zeros, which has no direction.
Points directions(const Points& points);

/// One minus the cosine of the angle between two points: half the squared distance between their directions.
double cosineDistance(Point a, Point b);

double distance(Point a, Point b, Metric metric = Metric::euclidean);

/// Values this close, relative to their size, are equal on paper and differ only by rounding.
inline constexpr double tieTolerance = 1e-9;

inline bool tied(double a, double b) { return std::abs(a - b) <= tieTolerance * std::max(std::abs(a), std::abs(b)); }

/// Distances between objects that have no coordinates: a square table, row after row.
struct DistanceTable {
  std::vector<double> values;
  int count = 0;

  int size() const { return count; }
  double operator[](int a, int b) const { return values[static_cast<std::size_t>(a) * count + b]; }
  bool operator==(const DistanceTable&) const = default;
};

/// Refuses a table that is not finite, non-negative and symmetric with zeros on its diagonal, naming the cell.
void requireDistances(const DistanceTable& table);

/// What an algorithm that needs only distances runs on: points under a metric, or a table. It owns neither.
class Space {
 public:
  Space(const Points& points, Metric metric = Metric::euclidean) : points_(&points), metric_(metric) {}
  Space(const DistanceTable& table) : table_(&table) {}

  int size() const { return points_ ? points_->size() : table_->size(); }
  double distance(int a, int b) const {
    return points_ ? shoal::distance((*points_)[a], (*points_)[b], metric_) : (*table_)[a, b];
  }

  /// Exactly one of these two is null.
  const Points* points() const { return points_; }
  const DistanceTable* table() const { return table_; }
  Metric metric() const { return metric_; }

  /// Refuses a space in which some distance is undefined.
  void requireValid() const;

 private:
  const Points* points_ = nullptr;
  const DistanceTable* table_ = nullptr;
  Metric metric_ = Metric::euclidean;
};

}  // namespace shoal
