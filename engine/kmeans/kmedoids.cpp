#include "engine/kmeans/kmedoids.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <set>
#include <utility>

#include "engine/core/error.hpp"
#include "engine/core/grouped_rows.hpp"
#include "engine/core/pacer.hpp"
#include "engine/core/row_set.hpp"
#include "engine/core/sums.hpp"
#include "engine/core/up_to.hpp"
#include "engine/kmeans/lloyd.hpp"

namespace shoal {
namespace {

using Members = std::span<const int>;

struct Medoid {
  int row = 0;
  double cost = 0;
};

/// The first member whose sum of distances to the others is least on paper.
Medoid medoidOf(const Space& space, Members members, const Progress& progress) {
  const int size = static_cast<int>(members.size());
  RowSet within(space, members);
  std::vector<double> distances;
  const bool obeysTriangleInequality = space.points() && space.metric() != Metric::cosine;
  // Each member's cost, or a bound below it that is too high to win.
  std::vector<double> costs(size);
  double least = std::numeric_limits<double>::infinity();
  // In a shuffled order a good candidate comes early, however the rows are sorted.
  std::vector<int> candidates = upTo(size);
  Random(0).shuffle(candidates);

  Pacer pacer(progress);
  while (!candidates.empty()) {
    const int member = candidates.back();
    candidates.pop_back();
    within.distancesFrom(members[member], distances);
    const double cost = costs[member] = sumOf(distances);
    least = std::min(least, cost);
    pacer.advance(size * workPerDistance(space), size - std::ssize(candidates), size);
    if (!obeysTriangleInequality) continue;
    // Newling and Fleuret's bound: a step of length d changes the cost by at most d for each member.
    std::erase_if(candidates, [&](int other) {
      const double change = size * distances[other];
      costs[other] = change == 0 ? cost : std::max(costs[other], std::abs(cost - change) - 1e-11 * (cost + change));
      return change == 0 || costs[other] > least * (1 + 2 * tieTolerance);
    });
  }
  const auto first = std::ranges::find_if(costs, [&](double cost) { return tied(cost, least); });
  return {members[first - costs.begin()], *first};
}

double costOf(const Space& space, Members members, int medoid) {
  double cost = 0;
  for (const int row : members) cost += space.distance(medoid, row);
  return cost;
}

std::vector<int> medoidsOf(const Space& space, const Seeds& seeds, int k, const Progress& progress) {
  if (seeds.groups.empty()) return seeds.rows;
  std::vector<int> medoids;
  const GroupedRows groups(seeds.groups, k);
  for (int group = 0; group < k; ++group) {
    std::vector<int> members(groups[group].begin(), groups[group].end());
    if (!seeds.isPartition()) {
      for (int& member : members) member = seeds.rows[member];
    }
    const double done = group;
    medoids.push_back(medoidOf(space, members, progress.part(done / k, (done + 1) / k)).row);
  }
  return medoids;
}

void requireMedoids(const std::vector<int>& medoids, int k, int count) {
  if (std::ssize(medoids) != k) refuse("k is {}, but the number of starting medoids is {}.", k, medoids.size());
  std::set<int> seen;
  for (const int row : medoids) {
    if (row < 0 || row >= count) refuse("A medoid is a row number from 0 to {}, but one is {}.", count - 1, row);
    if (!seen.insert(row).second) refuse("The medoids must be different rows, but {} is given twice.", row);
  }
}

/// `settled` holds the members for which each medoid is known to be the best.
KmedoidsRound moveMedoids(const Space& space, GroupedRows clusters, std::vector<int> medoids, GroupedRows& settled,
                          const Progress& progress) {
  KmedoidsRound round;
  const double k = medoids.size();
  for (int cluster = 0; cluster < k; ++cluster) {
    const Members members = clusters[cluster];
    double cost = costOf(space, members, medoids[cluster]);
    round.sizes.push_back(static_cast<int>(members.size()));
    round.costAfterAssign += cost;
    if (cost > 0 && !std::ranges::equal(members, settled[cluster])) {
      const Medoid best = medoidOf(space, members, progress.part(cluster / k, (cluster + 1) / k));
      if (best.cost < cost && !tied(best.cost, cost)) {
        medoids[cluster] = best.row;
        cost = best.cost;
      }
    }
    round.costAfterMove += cost;
  }
  settled = std::move(clusters);
  round.medoids = std::move(medoids);
  return round;
}

void takeMedoidTies(const Space& space, const Labels& labels, std::span<const MedoidTie> ties, int round,
                    std::vector<int>& medoids) {
  for (const auto& [when, cluster, row] : ties) {
    if (when != round || row < 0 || row >= space.size() || labels[row] != cluster) continue;
    const GroupedRows clusters(labels);
    const Members members = clusters[cluster];
    if (tied(costOf(space, members, row), costOf(space, members, medoids[cluster]))) medoids[cluster] = row;
  }
}

}  // namespace

KmedoidsTrace kmedoids(const Space& space, const KmedoidsOptions& options, const Progress& progress) {
  if (space.size() > mostMedoidPoints) {
    refuse("k-medoids takes at most {} points, but there are {}.", mostMedoidPoints, space.size());
  }
  space.requireValid();
  requireRoomForClusters(space, options.k, progress.part(0, 0));
  requireRounds(options.maxRounds);

  KmedoidsTrace trace;
  if (options.medoids) {
    requireMedoids(*options.medoids, options.k, space.size());
    trace.startMedoids = *options.medoids;
  } else {
    trace.seeds = chooseSeeds(space, options.k, options.seeding, options.seed, progress.part(0, 0));
    trace.startMedoids = medoidsOf(space, trace.seeds, options.k, progress.part(0, 0));
  }
  trace.labels = trace.seeds.isPartition() ? trace.seeds.groups : Labels(space.size(), noise);

  GroupedRows settled({}, options.k);
  for (int round = 0; round < options.maxRounds && !trace.converged; ++round) {
    const Progress part = progress.part(progressAfterRounds(round), progressAfterRounds(round + 1));
    const std::vector<int> medoids = trace.medoidsBefore(round);
    const Labels before =
        std::exchange(trace.labels, settleTies(nearestMedoids(space, medoids, part.part(0, 0.1)), options.centreTies,
                                               round, [&](int row) { return chooseMedoid(space, row, medoids); }));
    trace.rounds.push_back(
        moveMedoids(space, GroupedRows(trace.labels, options.k), medoids, settled, part.part(0.1, 1)));
    trace.rounds.back().changed = countChanges(before, trace.labels);
    trace.converged = trace.rounds.back().changed == 0;
    if (!trace.converged) takeMedoidTies(space, trace.labels, options.medoidTies, round, trace.rounds.back().medoids);
  }
  return trace;
}

Labels nearestMedoids(const Space& space, const std::vector<int>& medoids, const Progress& progress) {
  const int count = space.size();
  Labels labels(count);
  Pacer pacer(progress);
  for (int row = 0; row < count; ++row) {
    double least = std::numeric_limits<double>::infinity();
    for (int cluster = 0; cluster < std::ssize(medoids); ++cluster) {
      const double distance = space.distance(medoids[cluster], row);
      if (distance >= least) continue;
      least = distance;
      labels[row] = cluster;
    }
    pacer.advance(std::ssize(medoids) * (workPerDistance(space) + 2), row, count);
  }
  return labels;
}

CentreChoice chooseMedoid(const Space& space, int row, const std::vector<int>& medoids) {
  std::vector<double> distances(medoids.size());
  std::ranges::transform(medoids, distances.begin(), [&](int medoid) { return space.distance(medoid, row); });
  return chooseCentre(std::move(distances));
}

double costAsMedoid(const Space& space, const Labels& labels, int row) {
  return costOf(space, GroupedRows(labels)[labels[row]], row);
}

}  // namespace shoal
