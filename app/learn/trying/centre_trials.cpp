#include "app/learn/exercises/tie_choices.hpp"
#include "app/learn/trying/telling.hpp"
#include "app/model/kmeans/runs.hpp"

namespace shoal::learn {
namespace {

using exercises::Problem;
using exercises::Task;

constexpr int mostCentresMoved = 5;

/// Starting centres are drawn by chance, so the first thing to work out is an assignment.
Step firstToDo(const CentreRun& run, Step step) {
  if (step.phase == 0 || step.detail >= run.detailsAfter(step.phase)) return {step.phase + 1};
  return step;
}

Trial assignTrial(const HardRun& run, Problem problem, Step step, bool inDetail) {
  const int round = step.phase / 2;
  const Labels& usual = run.assignment(round);
  const Labels before = run.labelsBefore(round);
  if (round > 0 || run.outline.seeds.isPartition()) problem.labels = before;
  Candidates rows{inDetail ? std::vector{step.detail} : upTo(run.stage->size())};
  for (int row = 0; !inDetail && round > 0 && row < run.stage->size() && rows.needed.size() < 4; ++row) {
    if (before[row] != usual[row]) rows.needed.push_back(row);
  }
  Trial trial = tellingTrial(std::move(problem), run.stage, rows,
                             inDetail ? Step{step.phase, step.detail + 1} : Step{step.phase + 1});
  trial.keep = [asked = trial.problem, round](Settings& settings, const Answer& right) {
    keepChoice(settings, *asked, right, round);
  };
  return trial;
}

Trial moveTrial(const KmeansRun& run, Step step, bool inDetail) {
  const int round = step.phase / 2 - 1;
  Problem problem = problemOn(*run.stage, Task::move);
  problem.centres = run.trace().centresBefore(round);
  problem.labels = run.assignment(round);
  if (inDetail) return tellingTrial(std::move(problem), run.stage, {{step.detail}}, {step.phase, step.detail + 1});
  std::vector<int> farthestMoved = upTo(run.outline.k);
  std::ranges::stable_sort(farthestMoved, std::greater(), [&](int centre) {
    return squaredDistance(problem.centres[centre], run.trace().rounds[round].centres[centre]);
  });
  farthestMoved.resize(std::min(run.outline.k, mostCentresMoved));
  return tellingTrial(std::move(problem), run.stage, {farthestMoved}, {step.phase + 1});
}

/// Nothing for a cluster that has no choice of medoid.
std::optional<Trial> medoidTrial(const KmedoidsRun& run, Step step) {
  const int round = step.phase / 2 - 1;
  const int cluster = step.detail;
  if (run.sizes(round)[cluster] < 2) return std::nullopt;
  const int usual = run.trace().rounds[round].medoids[cluster];
  Problem problem = problemOn(*run.stage, Task::medoid, run.metric);
  problem.labels = run.assignment(round);
  problem.chosen = run.trace().medoidsBefore(round);
  problem.subject = {cluster};
  Candidates members{upTo(run.stage->size())};
  std::erase_if(members.all, [&](int row) { return problem.labels[row] != cluster; });
  if (problem.labels[usual] == cluster) members.needed = {usual};
  Trial trial = tellingTrial(std::move(problem), run.stage, members, {step.phase, cluster + 1});
  trial.keep = [asked = trial.problem, round, usual](Settings& settings, const Answer& right) {
    if (picksOf(*asked, right).front() != usual) keepChoice(settings, *asked, right, round);
  };
  return trial;
}

}  // namespace

std::optional<Trial> trialOf(const KmeansRun& run, Step step, bool inDetail) {
  step = firstToDo(run, step);
  if (step.phase >= run.lastPhase()) return std::nullopt;
  if (step.phase % 2 == 0) return moveTrial(run, step, inDetail);
  Problem problem = problemOn(*run.stage, Task::assign);
  problem.centres = run.trace().centresBefore(step.phase / 2);
  return assignTrial(run, std::move(problem), step, inDetail);
}

std::optional<Trial> trialOf(const KmedoidsRun& run, Step step, bool inDetail) {
  for (step = firstToDo(run, step); step.phase % 2 == 0; step = firstToDo(run, {step.phase, step.detail + 1})) {
    if (step.phase >= run.lastPhase()) return std::nullopt;
    if (auto trial = medoidTrial(run, step)) return trial;
  }
  if (step.phase >= run.lastPhase()) return std::nullopt;
  Problem problem = problemOn(*run.stage, Task::assign, run.metric);
  problem.chosen = run.trace().medoidsBefore(step.phase / 2);
  return assignTrial(run, std::move(problem), step, inDetail);
}

}  // namespace shoal::learn
