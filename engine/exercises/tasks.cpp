#include "engine/exercises/tasks.hpp"

#include <algorithm>
#include <utility>

#include "engine/core/up_to.hpp"

namespace shoal::exercises {
namespace {

std::vector<int> without(std::vector<int> all, const std::vector<int>& some) {
  std::erase_if(all, [&](int each) { return std::ranges::contains(some, each); });
  return all;
}

}  // namespace

const std::vector<TaskRules>& allTaskRules() {
  using enum Method;
  using enum Style;
  using enum Subjects;
  namespace f = finders;
  static const std::vector<TaskRules> rules{
      {"basics.distance", numbers, rows, f::distance, {manhattan, euclidean, squared, twoColumns}},
      {"basics.nearest", picks, rows, f::nearest, {twoColumns, manhattan, euclidean}, 1},
      {"basics.standardise", numbers, rows, f::standardise, {notScaled, byVariance, sampleDeviation, swapped}},
      {"basics.silhouette", numbers, parts, f::silhouette, {countsItself, allOtherClusters, swapped}},

      {"kmeans.assign", labels, rows, f::assign, {unchanged, manhattan, euclidean}},
      {"kmeans.move", places, clusters, f::move, {unchanged, median, midrange, withOldCentre, sum}},
      {"kmeans.changes", picks, rows, f::changes, {unchanged, manhattan}},
      {"kmeans.error", numbers, parts, f::error, {notSquared, averaged, manhattan}},
      {"kmeans.empty", picks, clusters, f::empty, {farthest}, 1},
      {"kmeans.farthest", picks, rows, f::farthest, {lastCentreOnly, summedDistances, manhattan}, 1},
      {"kmeans.odds", numbers, rows, f::odds, {notSquared, evenOdds, lastCentreOnly}},
      {"kmeans.medoid", picks, rows, f::medoid, {nearestToMean, euclidean}, 1},
      {"kmeans.elbow", picks, parts, f::elbow, {leastError, biggestDrop}, 1},
      {"kmeans.cost", numbers, parts, f::roundCost, {allPairs, oneRound, swapped}},
      {"kmeans.shares", numbers, clusters, f::shares, {hardShares, withoutWeights}},

      {"hca.linkage",
       numbers,
       parts,
       f::linkage,
       {single, complete, average, centroid, ward, errorRise, manhattan, squared}},
      {"hca.merge", picks, clusters, f::merge, {single, complete, average, centroid, ward, manhattan, euclidean}, 2},
      {"hca.row", numbers, clusters, f::row, {single, complete, average, meanOfTwo, centroid, ward, errorRise}},
      {"hca.heights", numbers, parts, f::heights, {single, complete, average, centroid, ward}},
      {"hca.cut", level, parts, f::cut, {oneTooMany, oneTooFew}},
      {"hca.join", numbers, rows, f::join, {ownFirstMerge}},
      {"hca.edge", picks, rows, f::edge, {closesLoop, manhattan}, 2},
      {"hca.widest", picks, clusters, f::widest, {mostPoints}, 1},
      {"hca.splinter", picks, rows, f::splinter, {farthestPair, neverStops, nearestToSplinter, ignoresSplinter}, 1},
      {"hca.cost", numbers, parts, f::treeCost, {bothWays, allMerges}},

      {"dbscan.neighbours",
       picks,
       rows,
       f::neighbours,
       {withoutItself, strictlyInside, euclidean, manhattan, epsAsDiameter}},
      {"dbscan.roles",
       labels,
       rows,
       f::roles,
       {withoutItself, borderAsNoise, borderGrows, strictlyInside, euclidean, manhattan, epsAsDiameter}},
      {"dbscan.grow",
       picks,
       rows,
       f::grow,
       {takesClaimed, borderGrows, neighboursOnly, borderAsNoise, withoutItself, strictlyInside}},
      {"dbscan.reach", numbers, rows, f::reach, {withoutItself, manhattan, euclidean, squared}},
      {"dbscan.eps", level, parts, f::eps, {oneTooMany, oneTooFew}},

      {"lsm.fires", labels, parts, f::fires, {noLeak, noInhibition, noMemory}},
      {"lsm.rate", numbers, parts, f::rate, {noRest, noReset}},
      {"lsm.state", numbers, parts, f::state, {noLeak, lastSpikeOnly}},
      {"lsm.readout", numbers, rows, f::readout, {noBias, noSigns, remembers}},
  };
  return rules;
}

const TaskRules& rulesOf(Task task) { return allTaskRules()[std::to_underlying(task)]; }

std::vector<int> allSlots(const Problem& problem) {
  const auto numbers = static_cast<int>(problem.numbers.size());
  using enum Task;
  switch (problem.task) {
    case distance:
    case nearest:
    case join:
    case grow:
      return without(upTo(problem.size()), problem.subject);
    case farthest:
    case odds:
      return without(upTo(problem.size()), problem.chosen);
    case medoid:
      return problem.clusters()[problem.subjectCluster()];
    case splinter: {
      std::vector<int> rows = without(problem.clusters()[problem.subjectCluster()], problem.chosen);
      if (!problem.chosen.empty()) rows.insert(rows.begin(), nobody);
      return rows;
    }
    case move:
    case empty:
    case shares:
      return upTo(problem.centres.size());
    case merge:
    case widest:
      return upTo(clusterCount(problem.clusterLabels()));
    case row:
      return without(upTo(clusterCount(problem.clusterLabels())), problem.subject);
    case heights:
      return upTo(problem.size() - 1);
    case elbow:
      return upTo(numbers, 1);
    case fires:
      return upTo(numbers - 1);
    case state:
      return upTo(numbers);
    case silhouette:
    case roundCost:
    case treeCost:
      return upTo(3);
    case error:
    case linkage:
    case rate:
    case cut:
    case eps:
      return upTo(1);
    default:
      return upTo(problem.size());
  }
}

Form formOf(const Problem& problem) {
  const TaskRules& rules = rulesOf(problem.task);
  Form form{rules.style, problem.asked.empty() ? allSlots(problem) : problem.asked};
  form.picks = rules.picks;
  if (rules.style == Style::labels) {
    form.options = problem.task == Task::assign ? problem.centreCount() : problem.task == Task::roles ? 3 : 2;
  }
  const bool counts = problem.task == Task::roundCost || problem.task == Task::treeCost || problem.task == Task::rate;
  if (rules.style == Style::places || (rules.style == Style::numbers && !counts)) form.tolerance = problem.tolerance;
  return form;
}

}  // namespace shoal::exercises
