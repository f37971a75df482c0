#include <algorithm>

#include "engine/exercises/finding.hpp"

namespace shoal::exercises {
namespace {

Problem withTask(Problem problem, Task task, std::vector<int> subject = {}) {
  problem.task = task;
  problem.subject = std::move(subject);
  return problem;
}

std::optional<Problem> afterAssigning(Problem problem, const Values& solution) {
  Labels labels;
  for (const auto& centre : solution) labels.push_back(static_cast<int>(centre.value_or(0)));
  if (labels == problem.labels) return {};
  problem.labels = std::move(labels);
  return withTask(std::move(problem), Task::move);
}

std::optional<Problem> afterRow(Problem problem) {
  Labels labels = problem.clusterLabels();
  std::ranges::replace(labels, problem.subject[1], problem.subject[0]);
  problem.labels = numberedByFirstRow(std::move(labels));
  // The last merge has no rival, and its height is the entry just given.
  if (clusterCount(problem.labels) <= 2) return {};
  return withTask(std::move(problem), Task::merge);
}

std::optional<Problem> afterSplinter(Problem problem, int leaver) {
  if (leaver != nobody) {
    problem.chosen.push_back(leaver);
    if (problem.clusters()[problem.subjectCluster()].size() > problem.chosen.size() + 1) return problem;
  }
  Labels labels = problem.clusterLabels();
  const int group = clusterCount(labels);
  for (const int row : std::exchange(problem.chosen, {})) labels[row] = group;
  problem.labels = numberedByFirstRow(std::move(labels));
  if (group + 1 >= problem.k) return {};
  return withTask(std::move(problem), Task::widest);
}

/// The scan goes on to the first core row that no cluster has.
std::optional<Problem> nextGrowth(Problem problem) {
  const DbscanTrace trace = dbscan(problem.space(), problem.density);
  for (int row = 0; row < problem.size(); ++row) {
    const bool isFree = problem.labels.empty() || problem.labels[row] == noise;
    if (trace.core[row] && isFree) return withTask(std::move(problem), Task::grow, {row});
  }
  return {};
}

std::optional<Problem> afterGrowing(Problem problem, const std::vector<int>& joined) {
  problem.labels.resize(problem.size(), noise);
  const int cluster = clusterCount(problem.labels);
  problem.labels[problem.subject[0]] = cluster;
  for (const int row : joined) problem.labels[row] = cluster;
  return nextGrowth(std::move(problem));
}

}  // namespace

std::optional<Problem> stepAfter(const Problem& problem, const Values& answer) {
  if (!problem.wholeRun) return {};
  const auto picked = [&] { return pickedIn(formOf(problem), solve(problem, answer)); };
  switch (problem.task) {
    case Task::assign:
      return afterAssigning(problem, solve(problem, answer));
    case Task::move: {
      Problem next = withTask(problem, Task::assign);
      next.centres.values = find(problem, formOf(problem)).values;
      return next;
    }
    case Task::merge:
      if (clusterCount(problem.clusterLabels()) <= 2) return {};
      return withTask(problem, Task::row, picked());
    case Task::row:
      return afterRow(problem);
    case Task::splinter:
      return afterSplinter(problem, picked().front());
    case Task::widest:
      return withTask(problem, Task::splinter, picked());
    case Task::roles:
      return nextGrowth(problem);
    case Task::grow:
      return afterGrowing(problem, picked());
    default:
      return {};
  }
}

}  // namespace shoal::exercises
