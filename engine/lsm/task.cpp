#include "engine/lsm/task.hpp"

#include <cmath>

#include "engine/lsm/checks.hpp"
#include "engine/lsm/streams.hpp"

namespace shoal::lsm {
namespace {

void requireTrialCounts(double training, double test) {
  if (training < fewestTrainingTrials) {
    refuse("{} training trials are too few to learn from. Use at least {}.", training, fewestTrainingTrials);
  }
  if (test < 1) refuse("A score needs trials that the readout has not seen. Hold out at least one.");
  requireWithin(training + test, 0, mostTrials, "The number of trials");
}

}  // namespace

void requireAnswers(const std::vector<Target>& targets, const Points& answers) {
  requireWithin(static_cast<double>(targets.size()), 1, mostOutputs, "The number of targets");
  int columns = 0;
  for (const Target& target : targets) {
    requireWithin(target.dims, 1, target.isClass() ? 1 : mostOutputs, "The number of a target's columns");
    requireWithin(target.outputs(), target.isClass() ? 2 : 1, mostOutputs, "The number of classes");
    columns += target.dims;
  }
  if (answers.dims != columns) refuse("The targets need {} columns of answers, not {}.", columns, answers.dims);
  requireFinite(answers);
  int column = 0;
  for (const Target& target : targets) {
    for (int row = 0; target.isClass() && row < answers.size(); ++row) {
      const double answer = answers[row][column];
      if (answer != std::floor(answer) || answer < 0 || answer >= target.outputs()) {
        refuse("\"{}\" has classes 0 to {}, so {} cannot be an answer.", target.name, target.outputs() - 1, answer);
      }
    }
    column += target.dims;
  }
}

void requireValid(const Task& task) {
  requireTrialCounts(static_cast<double>(task.training.size()), static_cast<double>(task.test.size()));
  for (const auto* trials : {&task.training, &task.test}) {
    for (const Trial& trial : *trials) {
      if (trial.times.empty() || trial.answers.size() != std::ssize(trial.times)) {
        refuse("A trial needs at least one time, and one row of answers for each time.");
      }
      requireAnswers(task.targets, trial.answers);
    }
  }
}

void drawTrials(Task& task, int training, int test, Seed seed, const std::function<Trial(Random&)>& draw,
                const Progress& progress) {
  requireTrialCounts(training, test);
  Random forTraining(seed, stream::trainingTrials);
  Random forTest(seed, stream::testTrials);
  for (int trial = 0; trial < training + test; ++trial) {
    progress.report(static_cast<double>(trial) / (training + test));
    (trial < training ? task.training : task.test).push_back(draw(trial < training ? forTraining : forTest));
  }
}

}  // namespace shoal::lsm
