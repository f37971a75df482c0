#include "app/learn/trying/telling.hpp"
#include "app/model/dbscan/dbscan_run.hpp"

namespace shoal::learn {
namespace {

exercises::Problem densityProblem(const DbscanRun& run, exercises::Task task) {
  exercises::Problem problem = problemOn(*run.stage, task, run.metric);
  problem.density = run.options;
  return problem;
}

/// The first step that shows this many examinations, or more.
Step stepShowing(const DbscanRun& run, Step from, int examinations) {
  Step step{from.phase + 1};
  while (step.phase + 1 < run.lastPhase() && run.examinations(step).end < examinations) ++step.phase;
  return step;
}

Trial neighboursTrial(const DbscanRun& run, Step step, int row) {
  constexpr int mostNeeded = 4;
  exercises::Problem problem = densityProblem(run, exercises::Task::neighbours);
  problem.subject = {row};
  Candidates rows{upTo(run.stage->size()), {row}};
  rows.needed.append_range(run.neighbours(row) | std::views::take(mostNeeded));
  const bool last = step.detail >= run.detailsAfter(step.phase) - 1;
  return tellingTrial(std::move(problem), run.stage, rows,
                      last ? Step{step.phase + 1} : Step{step.phase, step.detail + 1});
}

Trial growthTrial(const DbscanRun& run, Step step, StepRange cluster) {
  const DbscanTrace& trace = run.trace();
  const int founder = trace.examined[cluster.begin];
  exercises::Problem problem = densityProblem(run, exercises::Task::grow);
  problem.subject = {founder};
  problem.labels = dbscanStateAfter(trace, cluster.begin).labels;
  Candidates rows{upTo(run.stage->size())};
  std::erase(rows.all, founder);
  if (cluster.end - cluster.begin > 1) rows.needed = {trace.examined[cluster.end - 1]};
  return tellingTrial(std::move(problem), run.stage, rows, stepShowing(run, step, cluster.end));
}

Trial rolesTrial(const DbscanRun& run, Step step) {
  Candidates rows{upTo(run.stage->size())};
  // One of each kind, if there is one, as a sample might hold only core points.
  for (const PointState state : {PointState::core, PointState::border, PointState::noiseForNow}) {
    const std::vector<PointState>& states = run.stateAt({run.lastPhase()}).states;
    if (const auto found = std::ranges::find(states, state); found != states.end()) {
      rows.needed.push_back(static_cast<int>(found - states.begin()));
    }
  }
  return tellingTrial(densityProblem(run, exercises::Task::roles), run.stage, rows, {step.phase + 1});
}

}  // namespace

std::optional<Trial> trialOf(const DbscanRun& run, Step step, bool inDetail) {
  if (step.phase >= run.lastPhase()) return std::nullopt;
  const DbscanTrace& trace = run.trace();
  const int next = run.examinations(step).end;
  if (next == trace.steps()) return rolesTrial(run, step);
  if (inDetail) return neighboursTrial(run, step, trace.examined[next]);
  if (step.phase == 0 || run.stage->size() == 1) return rolesTrial(run, step);
  const auto cluster = std::ranges::upper_bound(trace.clusters, next, {}, &StepRange::end);
  // Once the queue holds the rest of a cluster, the picture has already said who joins it.
  if (cluster != trace.clusters.end() && cluster->begin <= next && trace.queueEnd[next - 1] < cluster->end) {
    return growthTrial(run, step, *cluster);
  }
  Trial trial = neighboursTrial(run, step, trace.examined[next]);
  trial.after = {step.phase + 1};
  return trial;
}

}  // namespace shoal::learn
