#include "engine/hierarchy/comparison.hpp"

#include <limits>

#include "engine/core/error.hpp"
#include "engine/core/row_set.hpp"
#include "engine/hierarchy/limits.hpp"
#include "engine/hierarchy/methods/cluster_means.hpp"
#include "engine/hierarchy/methods/pair_pacer.hpp"

namespace shoal {
namespace {

void requireTwoClusters(int count, std::span<const int> rowsA, std::span<const int> rowsB) {
  for (const auto rows : {rowsA, rowsB}) {
    if (rows.empty()) refuse("A cluster needs at least one point.");
    for (const int row : rows) {
      if (row < 0 || row >= count) refuse("There is no row {}: the data has {} rows.", row + 1LL, count);
    }
  }
}

}  // namespace

PairComparison comparePairs(const Space& space, std::span<const int> rowsA, std::span<const int> rowsB,
                            const Progress& progress) {
  requireTwoClusters(space.size(), rowsA, rowsB);
  PairComparison result{.pairCount = static_cast<double>(rowsA.size()) * static_cast<double>(rowsB.size()),
                        .single = std::numeric_limits<double>::infinity(),
                        .complete = -1};
  requireBearable(workOfPairs(space, result.pairCount), "Comparing these two clusters");
  RowSet others(space, rowsB);
  hierarchy::PairPacer pacer(progress, space, rowsA.size());
  std::vector<double> distances;
  for (const int a : rowsA) {
    others.distancesFrom(a, distances);
    double sum = 0;
    for (int slot = 0; slot < others.size(); ++slot) {
      const double distance = distances[slot];
      sum += distance;
      if (distance < result.single) {
        result.single = distance;
        result.nearest = {a, rowsB[slot]};
      }
      if (distance > result.complete) {
        result.complete = distance;
        result.farthest = {a, rowsB[slot]};
      }
    }
    result.sum += sum;
    pacer.advance(1, others.size());
  }
  result.average = result.sum / result.pairCount;
  return result;
}

MeanComparison compareMeans(const Points& points, std::span<const int> rowsA, std::span<const int> rowsB) {
  requireTwoClusters(points.size(), rowsA, rowsB);
  hierarchy::ClusterMeans means(Points::zeros(2, points.dims));
  means.assign(0, points, rowsA);
  means.assign(1, points, rowsB);
  const auto errorOf = [&](int cluster, std::span<const int> rows) {
    double error = 0;
    for (const int row : rows) error += means.squaredDistanceTo(cluster, points[row]);
    return error;
  };
  const auto meanOf = [&](int cluster) { return std::vector(means[cluster].begin(), means[cluster].end()); };

  MeanComparison result{.meanA = meanOf(0),
                        .meanB = meanOf(1),
                        .errorA = errorOf(0, rowsA),
                        .errorB = errorOf(1, rowsB),
                        .rise = means.squaredLinkage(Linkage::ward, 0, 1) / 2,
                        .centroid = std::sqrt(means.squaredLinkage(Linkage::centroid, 0, 1))};
  result.errorMerged = result.errorA + result.errorB + result.rise;
  result.ward = std::sqrt(2 * result.rise);
  means.merge(0, 1);
  result.meanMerged = meanOf(0);
  return result;
}

double linkageDistance(const Space& space, Linkage linkage, std::span<const int> rowsA, std::span<const int> rowsB,
                       const Progress& progress) {
  requireDefined(space, linkage);
  if (usesMeans(linkage)) {
    const MeanComparison means = compareMeans(*space.points(), rowsA, rowsB);
    return linkage == Linkage::ward ? means.ward : means.centroid;
  }
  const PairComparison pairs = comparePairs(space, rowsA, rowsB, progress);
  if (linkage == Linkage::single) return pairs.single;
  return linkage == Linkage::complete ? pairs.complete : pairs.average;
}

}  // namespace shoal
