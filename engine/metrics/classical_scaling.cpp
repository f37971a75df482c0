#include "engine/metrics/classical_scaling.hpp"

#include <algorithm>
#include <cmath>

#include "engine/metrics/eigenpairs.hpp"

namespace shoal {
namespace {

/// The dot products that points centred on the origin would have, if they had these distances.
Points impliedDotProducts(const DistanceTable& table, const Progress& progress) {
  const int count = table.size();
  Points products = Points::zeros(count, count);
  std::vector<double> rowMeans(count);
  double overallMean = 0;
  for (int a = 0; a < count; ++a) {
    progress.report(0.5 * a / count);
    for (int b = 0; b < count; ++b) rowMeans[a] += products[a][b] = table[a, b] * table[a, b];
    rowMeans[a] /= count;
    overallMean += rowMeans[a] / count;
  }
  for (int a = 0; a < count; ++a) {
    progress.report(0.5 + 0.5 * a / count);
    for (int b = 0; b < count; ++b) products[a][b] = (rowMeans[a] + rowMeans[b] - overallMean - products[a][b]) / 2;
  }
  return products;
}

double stressOf(const Points& map, const DistanceTable& table, const Progress& progress) {
  double error = 0;
  double total = 0;
  for (int a = 0; a < table.size(); ++a) {
    progress.report(static_cast<double>(a) / table.size());
    for (int b = 0; b < a; ++b) {
      const double difference = std::sqrt(squaredDistance(map[a], map[b])) - table[a, b];
      error += difference * difference;
      total += table[a, b] * table[a, b];
    }
  }
  return total > 0 ? std::sqrt(error / total) : 0;
}

}  // namespace

DistanceMap classicalScaling(const DistanceTable& table, const Progress& progress) {
  requireDistances(table);
  DistanceMap map{Points::zeros(table.size(), 2)};
  if (table.size() < 2) return map;
  const Eigenpairs axes =
      leadingEigenpairs(impliedDotProducts(table, progress.part(0, 0.1)), 2, progress.part(0.1, 0.9));
  for (int axis = 0; axis < 2; ++axis) {
    // Objects on a line leave only rounding for the second axis, which the square root would magnify.
    if (axes.values[axis] <= 1e-13 * axes.values.front()) break;
    const double spread = std::sqrt(axes.values[axis]);
    for (int row = 0; row < table.size(); ++row) map.points[row][axis] = spread * axes.vectors[axis][row];
  }
  map.stress = stressOf(map.points, table, progress.part(0.9, 1));
  return map;
}

}  // namespace shoal
