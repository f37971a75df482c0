#include <algorithm>
#include <cmath>
#include <functional>
#include <ranges>

#include "engine/core/error.hpp"
#include "engine/dbscan/explain.hpp"
#include "engine/exercises/tasks.hpp"
#include "engine/hierarchy/agnes.hpp"
#include "engine/hierarchy/merge_detail.hpp"
#include "engine/kmeans/assignment.hpp"
#include "engine/kmeans/start.hpp"
#include "engine/metrics/labels.hpp"
#include "engine/metrics/silhouette.hpp"

namespace shoal::exercises {
namespace {

constexpr double latestTime = 5000;

void need(bool holds, std::string_view what) {
  if (!holds) refuse("This exercise needs {}.", what);
}

bool isOneOf(Task task, std::initializer_list<Task> tasks) { return std::ranges::contains(tasks, task); }

bool isRising(const auto& items) { return std::ranges::adjacent_find(items, std::greater_equal{}) == items.end(); }

bool areDistinctBelow(std::vector<int> items, int limit) {
  std::ranges::sort(items);
  return isRising(items) && (items.empty() || (items.front() >= 0 && items.back() < limit));
}

bool areWhole(const std::vector<double>& numbers, double least, double most) {
  return std::ranges::all_of(numbers,
                             [&](double each) { return each >= least && each <= most && each == std::floor(each); });
}

void requireData(const Problem& problem) {
  using enum Task;
  const Task task = problem.task;
  need(!problem.points || !problem.table, "points or a table of distances, but not both");
  if (problem.tree) requireTree(*problem.tree);
  if (problem.hasData()) problem.space().requireValid();
  if (isOneOf(task, {elbow, roundCost, treeCost, fires, rate, state})) {
    need(problem.size() == 0, "no points, table or tree");
  } else if (isOneOf(task, {cut, join})) {
    need(problem.tree != nullptr, "a tree");
  } else {
    need(problem.hasData(), "points or a table of distances");
    need(problem.size() >= (isOneOf(task, {assign, move, roles, shares, readout}) ? 1 : 2), "more points");
  }
  need(!problem.tree || problem.tree->leaves == problem.size(), "a tree with a leaf for each point");
  if (isOneOf(task, {standardise, move, changes, error, empty, shares, readout}) || !problem.centres.empty()) {
    need(problem.points && problem.metric == Metric::euclidean, "points, under Euclidean distance");
  }
  if (isOneOf(task, {move, changes, error, empty, shares}) || !problem.centres.empty()) {
    requireCentres(problem.centres, problem.points->dims);
  }
  if (isOneOf(task, {linkage, merge, row, heights})) requireDefined(problem.space(), problem.linkage);
}

void requireState(const Problem& problem) {
  using enum Task;
  const Task task = problem.task;
  if (!problem.labels.empty()) requireLabels(problem.labels, problem.size());
  need(areDistinctBelow(problem.chosen, problem.size()), "its chosen rows to be different rows of the data");
  const int clusters = clusterCount(problem.clusterLabels());
  const bool allLabelled = !std::ranges::contains(problem.labels, noise);
  if (task == assign)
    need(problem.centreCount() > 0 && problem.centres.empty() != problem.chosen.empty(), "centres or medoids");
  if (isOneOf(task, {move, changes, error})) need(!problem.labels.empty() && allLabelled, "a cluster for every point");
  if (isOneOf(task, {assign, move, changes, error}))
    need(clusters <= problem.centreCount(), "a centre for every cluster");
  if (isOneOf(task, {farthest, odds})) need(!problem.chosen.empty(), "at least one centre so far");
  if (isOneOf(task, {linkage, merge, row, edge, widest, splinter, medoid})) {
    need(allLabelled && !std::ranges::contains(rowsPerCluster(problem.labels), 0),
         "every point in a cluster, and no cluster empty");
  }
  if (isOneOf(task, {merge, edge, widest})) need(clusters >= 2, "at least two clusters");

  if (isOneOf(task, {distance, nearest, silhouette, join, neighbours, grow})) {
    need(problem.subject.size() == 1 && areDistinctBelow(problem.subject, problem.size()), "one row as its subject");
  } else if (isOneOf(task, {linkage, row})) {
    need(problem.subject.size() == 2 && areDistinctBelow(problem.subject, clusters), "two clusters as its subject");
  } else if (isOneOf(task, {medoid, splinter})) {
    need(problem.subject.size() <= 1 && areDistinctBelow(problem.subject, clusters), "one cluster as its subject");
  } else {
    need(problem.subject.empty(), "no subject");
  }
}

void requireNumbers(const Problem& problem) {
  using enum Task;
  const std::vector<double>& numbers = problem.numbers;
  const auto count = std::ssize(numbers);
  requireFinite({numbers, 1});
  requireFinite({problem.spikes, 1});
  need(problem.tolerance > 0 && std::isfinite(problem.tolerance), "a tolerance above 0");
  if (problem.task >= neighbours && problem.task <= eps) {
    need(problem.density.eps >= 0 && std::isfinite(problem.density.eps), "an eps of at least 0");
    need(problem.density.minPts >= 1, "a minPts of at least 1");
  }
  if (isOneOf(problem.task, {fires, rate, state})) {
    need(count >= (problem.task == fires ? 2 : 1) && isRising(numbers) && numbers.front() >= 0 && numbers.back() >= 1 &&
             numbers.back() <= latestTime,
         "rising times that end between 1 and 5,000 ms");
    need(problem.neuron.weight >= 0 && problem.neuron.timeStep >= 0.1,
         "a weight of at least 0, and a time step of at least 0.1 ms");
  }
  switch (problem.task) {
    case elbow:
      return need(count >= 3 && isRising(numbers | std::views::reverse) && numbers.back() >= 0,
                  "at least three errors, each lower than the last");
    case roundCost:
    case treeCost:
      return need(
          count == (problem.task == roundCost ? 3 : 2) && areWhole(numbers, 1, 100'000) && numbers[1] <= numbers[0],
          "whole numbers up to 100,000, with k no more than n");
    case shares:
      return need(problem.points->dims == 1 && problem.size() == 1 && count == 2 * std::ssize(problem.centres.values) &&
                      std::ranges::min(numbers) >= 0.001,
                  "one value, and a weight and a deviation above 0 for each bell");
    case readout:
      return need(count == problem.points->dims + 1, "a weight for each column, and a bias");
    case rate:
      return need(count == 1 && problem.spikes.empty(), "one time, and no input");
    case state:
      return need(std::ranges::all_of(problem.spikes, [](double time) { return time >= 0; }),
                  "spikes at times from 0 on");
    case reach:
    case eps:
      return need(problem.density.minPts < problem.size(), "more points than minPts");
    default:
      return;
  }
}

void requireSlots(const Problem& problem) {
  using enum Task;
  if (problem.task == splinter) {
    const std::vector<int> cluster = problem.clusters()[problem.subjectCluster()];
    const auto isMember = [&](int each) { return std::ranges::binary_search(cluster, each); };
    need(std::ranges::all_of(problem.chosen, isMember) && cluster.size() >= problem.chosen.size() + 2,
         "a splinter group inside its cluster, and two other points there");
  }
  const std::vector<int> all = allSlots(problem);
  need(!all.empty(), "something to ask about");
  need(isRising(problem.asked) && std::ranges::includes(all, problem.asked),
       "to ask about its own rows or clusters, in rising order");
  if (!problem.wholeRun) return;
  need(problem.asked.empty(), "to ask about everything, as it is a whole run");
  need(isOneOf(problem.task, {assign, move, merge, row, splinter, widest, roles, grow}) &&
           (problem.task != assign || problem.chosen.empty()),
       "to be a step of k-means, AGNES, DIANA or DBSCAN, as it is a whole run");
  if (isOneOf(problem.task, {splinter, widest}))
    need(problem.k >= 2 && problem.k <= problem.size(), "a k from 2 to the number of points");
}

bool hasTiedMerges(const Problem& problem) {
  const Tree tree = agnes(problem.space(), problem.linkage);
  return std::ranges::any_of(std::views::iota(0, tree.leaves - 1), [&](int step) {
    return rivals(problem.space(), problem.linkage, tree, step).tieCount > 0;
  });
}

/// What only working it out can show.
void requireAnswer(const Problem& problem) {
  using enum Task;
  const Form form = formOf(problem);
  if (problem.task == silhouette) {
    need(hasSilhouette(problem.labels) && problem.labels[problem.subject[0]] != noise &&
             std::ranges::count(problem.labels, problem.labels[problem.subject[0]]) > 1,
         "two clusters, and a subject that is not alone in its own");
  }
  if (problem.task == grow) {
    const int first = problem.subject[0];
    need(std::ssize(neighboursOf(problem.space(), problem.density, first)) >= problem.density.minPts &&
             (problem.labels.empty() || problem.labels[first] == noise),
         "a core point that is in no cluster yet");
  }
  if (problem.task == heights)
    need(problem.linkage == Linkage::single || !hasTiedMerges(problem),
         "merges without ties, as those can change the later heights");
  if (problem.task == rate) {
    const std::vector<double> fired = probeOf(problem).spikeTimes;
    need(!fired.empty() && fired.front() > 0, "a neuron that climbs to the threshold by itself");
  }
  if (form.style == Style::level)
    need(problem.k >= 1 && problem.k <= problem.size(), "a k from 1 to the number of points");
  if (problem.task == splinter && !problem.chosen.empty())
    need(form.slots.front() == nobody && form.slots.size() > 1, "to offer nobody, and somebody");

  const Finding finding = find(problem, form);
  if (form.style == Style::level) {
    const double low = finding.values[0];
    const double high = finding.values[1];
    if (std::isfinite(high) && tied(low, high)) refuse("No height gives exactly {}, because of a tie.", problem.k);
    return;
  }
  need(std::ranges::all_of(finding.values, [](double each) { return std::abs(each) < 1e300; }),
       "an answer that is a finite number");
  if (form.picks > 0) need(!finding.contests[0].candidates.empty(), "something to pick");
  if (problem.task == widest) need(finding.contests[0].winners()[0].score >= 0, "a cluster that can be split");
  if (problem.task == empty) {
    need(finding.contests[0].winners()[0].score == 0 && tiedRows(*problem.points, problem.centres).empty(),
         "a centre that gets no points, and no ties");
  }
}

}  // namespace

void requireValid(const Problem& problem) {
  requireData(problem);
  requireState(problem);
  requireNumbers(problem);
  requireSlots(problem);
  requireAnswer(problem);
}

}  // namespace shoal::exercises
