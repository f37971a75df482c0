#include "app/learn/teach/scene_question.hpp"

#include "app/learn/exercises/own_data.hpp"
#include "app/learn/scene_run.hpp"
#include "app/learn/trying/trial.hpp"
#include "app/model/parameters.hpp"
#include "engine/core/error.hpp"
#include "engine/exercises/record.hpp"
#include "engine/metrics/labels.hpp"

namespace shoal::learn {

Json nextStepQuestion(const Document& scene, bool toTheEnd) {
  constexpr int mostSteps = 24;
  if (scene.data->size() > exercises::mostRecordedRows) {
    refuse("A step can be set on up to {} points, and this data has {}.", exercises::mostRecordedRows,
           scene.data->size());
  }
  const SceneRun ran = runOf(scene);
  const auto trial = std::visit([&](const auto& run) { return trialOf(run, ran.step, false); }, ran.run);
  if (!trial) refuse("This run is at its end. Go back to the step that you want to ask about.");
  if (!trial->problem) refuse("This step cannot be set as a question.");
  exercises::Problem problem = *trial->problem;
  problem.wholeRun = toTheEnd;
  if (toTheEnd) problem.asked.clear();
  const bool splits = problem.task == exercises::Task::widest || problem.task == exercises::Task::splinter;
  if (toTheEnd && splits) {
    // DIANA goes on to the cut, and at least to the end of this split.
    const int least = clusterCount(problem.clusterLabels()) + 1;
    problem.k = std::clamp(scene.settings.whole(parameters::cutK), least, problem.size());
  }
  Json stored = storedExercise(std::move(problem), *ran.stage);
  int steps = 0;
  for (SharedQuestion step = questionFrom(stored); step && steps <= mostSteps; step = step->following({})) ++steps;
  if (toTheEnd && (steps == 1 || steps > mostSteps)) refuse("This run is too short or too long to be asked whole.");
  return stored;
}

}  // namespace shoal::learn
