#include "engine/exercises/kinds.hpp"

#include <algorithm>
#include <array>

#include "engine/core/error.hpp"
#include "engine/exercises/drafting.hpp"
#include "engine/exercises/tasks.hpp"

namespace shoal::exercises {
namespace {

/// In the order of `Task`.
constexpr std::array stepDrafters{
    drafters::distance,   drafters::nearest, drafters::standardise, drafters::silhouette, drafters::assign,
    drafters::move,       drafters::changes, drafters::error,       drafters::empty,      drafters::farthest,
    drafters::odds,       drafters::medoid,  drafters::elbow,       drafters::roundCost,  drafters::shares,
    drafters::linkage,    drafters::merge,   drafters::row,         drafters::heights,    drafters::cut,
    drafters::join,       drafters::edge,    drafters::widest,      drafters::splinter,   drafters::treeCost,
    drafters::neighbours, drafters::roles,   drafters::grow,        drafters::reach,      drafters::eps,
    drafters::fires,      drafters::rate,    drafters::state,       drafters::readout};

struct RunRules {
  std::string_view key;
  /// The first is where it starts.
  std::array<Task, 2> steps;
  /// It is listed after this.
  Task after;
  Drafter* draft;
};

constexpr std::array runRules{RunRules{"kmeans.run", {Task::assign, Task::move}, Task::shares, drafters::kmeansRun},
                              RunRules{"hca.agnes", {Task::merge, Task::row}, Task::treeCost, drafters::agnesRun},
                              RunRules{"hca.diana", {Task::splinter, Task::widest}, Task::treeCost, drafters::dianaRun},
                              RunRules{"dbscan.run", {Task::roles, Task::grow}, Task::eps, drafters::dbscanRun}};

const RunRules& runRulesOf(Task task) {
  for (const RunRules& run : runRules) {
    if (std::ranges::contains(run.steps, task)) return run;
  }
  refuse("\"{}\" is not a step of any whole run.", rulesOf(task).key);
}

}  // namespace

std::span<const Kind> kinds() {
  static const std::vector<Kind> all = [] {
    std::vector<Kind> listed;
    for (int index = 0; index < std::ssize(allTaskRules()); ++index) {
      const auto task = static_cast<Task>(index);
      listed.push_back({rulesOf(task).key, task});
      for (const RunRules& run : runRules) {
        if (run.after == task) listed.push_back({run.key, run.steps[0], true});
      }
    }
    return listed;
  }();
  return all;
}

const Kind& kindNamed(std::string_view key) {
  const auto found = std::ranges::find(kinds(), key, &Kind::key);
  if (found == kinds().end()) refuse("There is no kind of exercise called \"{:.40}\".", key);
  return *found;
}

const Kind& runThatHas(Task task) { return kindNamed(runRulesOf(task).key); }

Problem generate(const Kind& kind, int level, Seed seed) {
  if (level < 1 || level > levels) refuse("An exercise's level is from 1 to {}, not {}.", levels, level);
  Drafter* const draft = kind.isWholeRun ? runRulesOf(kind.task).draft : stepDrafters[std::to_underlying(kind.task)];
  // Each kind and level has its own stream, so that one seed does not give them all the same points.
  Random random(seed, 0xe000 + 8 * std::to_underlying(kind.task) + 4 * static_cast<int>(kind.isWholeRun) + level);
  Dice dice{random, level, random.uniform()};
  for (;;) {
    Problem problem{.task = kind.task, .wholeRun = kind.isWholeRun};
    if (draft(problem, dice)) return problem;
  }
}

}  // namespace shoal::exercises
