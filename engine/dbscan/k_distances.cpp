#include "engine/dbscan/k_distances.hpp"

#include <algorithm>
#include <utility>

#include "engine/core/error.hpp"
#include "engine/core/pacer.hpp"

namespace shoal {
namespace {

std::vector<double> kDistancesByScanning(const Space& space, int k, const Progress& progress) {
  const int count = space.size();
  std::vector<double> byRow(count);
  std::vector<double> distances(count);
  Pacer pacer(progress);
  for (int row = 0; row < count; ++row) {
    for (int other = 0; other < count; ++other) distances[other] = space.distance(row, other);
    std::ranges::nth_element(distances, distances.begin() + k - 1);
    byRow[row] = distances[k - 1];
    pacer.advance(8 * count, row, count);
  }
  return byRow;
}

}  // namespace

KDistances kDistances(const Space& space, int k, const Progress& progress) {
  if (k < 1) refuse("k must be at least 1, but it is {}.", k);
  space.requireValid();
  if (space.size() < k) return {};
  const std::vector<double> byRow = kDistancesByScanning(space, k, progress);

  std::vector<std::pair<double, int>> ranked(byRow.size());
  for (int row = 0; row < std::ssize(byRow); ++row) ranked[row] = {byRow[row], row};
  std::ranges::sort(ranked);
  KDistances sorted;
  for (const auto& [distance, row] : ranked) {
    sorted.distances.push_back(distance);
    sorted.rows.push_back(row);
  }
  return sorted;
}

}  // namespace shoal
