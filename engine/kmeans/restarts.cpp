#include "engine/kmeans/restarts.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <utility>

#include "engine/core/error.hpp"
#include "engine/kmeans/lloyd.hpp"
#include "engine/kmeans/start.hpp"

namespace shoal {
namespace {

void requireRestarts(int restarts) {
  if (restarts < 1 || restarts > mostRestarts) {
    refuse("restarts must be from 1 to {}, but it is {}.", mostRestarts, restarts);
  }
}

/// The same for the same partition, however its clusters are numbered. It saves keeping every run's labels.
std::uint64_t fingerprintOf(const Labels& labels) {
  std::uint64_t hash = 0;
  for (const int label : numberedByFirstRow(labels)) {
    hash = (hash + label + 1) * 0x9e3779b97f4a7c15U;
    hash ^= hash >> 32U;
  }
  return hash;
}

Restarts runRestarts(Lloyd& lloyd, const Points& points, KmeansOptions options, int restarts,
                     const Progress& progress) {
  Restarts result;
  std::map<std::uint64_t, int> partitions;
  for (int restart = 0; restart < restarts; ++restart, ++options.seed) {
    const Progress part = progress.part(static_cast<double>(restart) / restarts, (restart + 1.0) / restarts);
    KmeansTrace trace =
        lloyd.run(chooseStart(points, options, part.part(0, 0.3)), options.maxRounds, part.part(0.3, 1));
    const std::uint64_t fingerprint = restarts > 1 ? fingerprintOf(trace.labels) : 0;
    result.ranked.push_back({.seed = options.seed,
                             .error = trace.error(),
                             .rounds = static_cast<int>(trace.rounds.size()),
                             .converged = trace.converged,
                             .centres = trace.centres(),
                             .optimum = partitions.try_emplace(fingerprint, restart).first->second});
    if (restart == 0 || trace.error() < result.best.error()) result.best = std::move(trace);
  }

  std::ranges::stable_sort(result.ranked, {}, &Restart::error);
  std::map<int, int> ranks;
  for (Restart& restart : result.ranked)
    restart.optimum = ranks.try_emplace(restart.optimum, ranks.size()).first->second;
  return result;
}

double meanDistanceToCentre(const Points& points, const KmeansTrace& trace) {
  double sum = 0;
  for (int row = 0; row < std::ssize(trace.labels); ++row) {
    sum += std::sqrt(squaredDistance(points[row], trace.centres()[trace.labels[row]]));
  }
  return sum / points.size();
}

}  // namespace

Restarts kmeansRestarts(const Points& points, const KmeansOptions& options, int restarts, const Progress& progress) {
  requireRestarts(restarts);
  requireValid(points, options, progress.part(0, 0));
  if (restarts > 1 && (options.centres || options.labels)) {
    refuse("Restarts need a seeding: from given centres or labels, every run would be the same.");
  }
  const double indexed = 0.3 / restarts;
  Lloyd lloyd(points, progress.part(0, indexed));
  return runRestarts(lloyd, points, options, restarts, progress.part(indexed, 1));
}

std::vector<ElbowPoint> elbow(const Points& points, const ElbowOptions& options, const Progress& progress) {
  requireRestarts(options.restarts);
  if (options.maxK < 1 || options.maxK > largestK) {
    refuse("maxK must be from 1 to {}, but it is {}.", largestK, options.maxK);
  }
  KmeansOptions each{.k = 1, .seeding = options.seeding, .seed = options.seed};
  requireValid(points, each);
  const int maxK = countDistinct(points, options.maxK, progress.part(0, 0));
  Lloyd lloyd(points, progress.part(0, 0));

  std::vector<ElbowPoint> curve;
  const auto workUpTo = [maxK](double k) { return k * (k + 1) / (maxK * (maxK + 1.0)); };
  for (; each.k <= maxK; ++each.k) {
    const Restarts runs = runRestarts(lloyd, points, each, each.k == 1 ? 1 : options.restarts,
                                      progress.part(workUpTo(each.k - 1), workUpTo(each.k)));
    curve.push_back({.k = each.k,
                     .seed = runs.ranked.front().seed,
                     .error = runs.best.error(),
                     .meanDistance = meanDistanceToCentre(points, runs.best),
                     .centres = runs.best.centres()});
  }
  return curve;
}

}  // namespace shoal
