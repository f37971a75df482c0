#include "engine/kmeans/start.hpp"

#include <algorithm>
#include <cmath>

#include "engine/core/error.hpp"
#include "engine/kmeans/assignment.hpp"
#include "engine/kmeans/lloyd.hpp"

namespace shoal {
namespace {

void requirePartition(const Labels& labels, int k, int count) {
  if (std::ssize(labels) != count) refuse("There are {} starting labels for {} points.", labels.size(), count);
  std::vector<bool> used(k);
  for (int row = 0; row < count; ++row) {
    if (labels[row] < 0 || labels[row] >= k) {
      refuse("Row {} has the label {}, but with k = {} labels go from 0 to {}.", row + 1, labels[row], k, k - 1);
    }
    used[labels[row]] = true;
  }
  for (int label = 0; label < k; ++label) {
    if (!used[label]) refuse("No point has the label {}, so that cluster has no mean to start from.", label);
  }
}

Points centresOf(const Points& points, const Seeds& seeds, int k) {
  if (seeds.groups.empty()) return points.select(seeds.rows);
  if (seeds.isPartition()) return movedToMeans(points, seeds.groups, Points::zeros(k, points.dims));
  return movedToMeans(points.select(seeds.rows), seeds.groups, Points::zeros(k, points.dims));
}

}  // namespace

void requireCentres(const Points& centres, int dims) {
  if (centres.empty()) refuse("There are no centres.");
  if (centres.dims != dims) refuse("The centres have {} columns, but the points have {}.", centres.dims, dims);
  for (int centre = 0; centre < centres.size(); ++centre) {
    for (const double value : centres[centre]) {
      if (!(std::abs(value) <= largestCoordinate)) {
        refuse("Centre {} has the coordinate {}, which is not a number within ±{:g}.", centre + 1, value,
               largestCoordinate);
      }
    }
  }
}

void requireValid(const Points& points, const KmeansOptions& options, const Progress& progress) {
  requireFinite(points);
  requireRoomForClusters(points, options.k, progress);
  requireRounds(options.maxRounds);
  if (options.centres && options.labels) refuse("Start from centres or from labels, not from both.");
  if (options.centres && options.centres->size() != options.k) {
    refuse("k is {}, but the number of starting centres is {}.", options.k, options.centres->size());
  }
  if (options.centres) requireCentres(*options.centres, points.dims);
  if (options.labels) requirePartition(*options.labels, options.k, points.size());
}

KmeansStart chooseStart(const Points& points, const KmeansOptions& options, const Progress& progress) {
  if (options.centres) return {.centres = *options.centres};
  KmeansStart start{.seeds = options.labels ? Seeds{.groups = *options.labels}
                                            : chooseSeeds(points, options.k, options.seeding, options.seed, progress)};
  start.centres = centresOf(points, start.seeds, options.k);
  return start;
}

}  // namespace shoal
