#include "engine/lsm/training.hpp"

#include <algorithm>

#include "engine/lsm/checks.hpp"
#include "engine/lsm/readout/learning.hpp"
#include "engine/lsm/readout/ridge.hpp"

namespace shoal::lsm {
namespace {

Samples observeTrials(Reservoir& reservoir, const std::vector<Trial>& trials, Seed firstTrial, bool withAverage,
                      const Progress& progress) {
  const int width = reservoir.width();
  double rows = 0;
  for (const Trial& trial : trials) rows += static_cast<double>(trial.times.size());
  if (rows * width > mostStateValues) {
    refuse("{} states of {} units are too many to keep. Use fewer trials, or read fewer neurons.", rows, width);
  }
  Samples samples{{{{}, width}, {{}, width}}, {{}, trials.front().answers.dims}};
  samples.states.state.values.reserve(static_cast<std::size_t>(rows * width));
  const auto count = static_cast<double>(trials.size());
  for (Seed index = 0; index < trials.size(); ++index) {
    const Progress share = progress.part(index / count, (index + 1) / count);
    share.report(0);
    const Trial& trial = trials[index];
    const States states = reservoir.observe(trial.input, firstTrial + index, {trial.times, withAverage}, share);
    samples.states.state.append(states.state.values);
    samples.states.average.append(states.average.values);
    samples.answers.append(trial.answers.values);
  }
  return samples;
}

void requireFittable(const Collected& collected, Feature feature) {
  if (feature == Feature::average && collected.training.states.average.empty()) {
    refuse("This task asks about single moments, so it has no averages. Read the state instead.");
  }
  const int width = collected.training.states[feature].dims;
  requireWithin(width, 1, mostReadNeurons, "The number of units in a state");
  if (collected.training.answers.size() < fewestTrainingTrials || collected.test.answers.empty()) {
    refuse("A readout needs at least {} states to learn from, and one to be scored on.", fewestTrainingTrials);
  }
  for (const Samples* samples : {&collected.training, &collected.test}) {
    const Points& states = samples->states[feature];
    if (states.dims != width || states.size() != samples->answers.size()) {
      refuse("Every state needs the same units, and one row of answers.");
    }
    requireFinite(states);
    requireAnswers(collected.targets, samples->answers);
  }
}

std::vector<Points> wantedOfEach(const std::vector<Target>& targets, const Points& answers) {
  std::vector<Points> wanted;
  int column = 0;
  for (const Target& target : targets) {
    wanted.push_back(wantedOutputs(target, answers, column));
    column += target.dims;
  }
  return wanted;
}

void requireTwoClasses(const Target& target, const Points& wanted) {
  const int first = winner(wanted[0]);
  for (int row = 1; row < wanted.size(); ++row) {
    if (winner(wanted[row]) != first) return;
  }
  refuse("Every training trial of \"{}\" is \"{}\", so there is nothing to tell apart. Add trials of another class.",
         target.name, target.classes[first]);
}

}  // namespace

Collected collectStates(const Task& task, const ReservoirOptions& reservoir, const Progress& progress) {
  requireValid(task);
  const auto running = makeReservoir(reservoir, progress.part(0, 0.02));
  const auto trainingCount = static_cast<Seed>(task.training.size());
  const double split = 0.02 + 0.98 * trainingCount / static_cast<double>(trainingCount + task.test.size());
  Collected collected{reservoir, task.targets};
  collected.training = observeTrials(*running, task.training, 0, task.withAverage, progress.part(0.02, split));
  collected.test = observeTrials(*running, task.test, trainingCount, task.withAverage, progress.part(split, 1));
  collected.activity = running->activity();
  return collected;
}

std::vector<Readout> fitReadouts(const Collected& collected, const ReadoutOptions& options, const Progress& progress) {
  requireFittable(collected, options.feature);
  const std::vector<Target>& targets = collected.targets;
  const Points& states = collected.training.states[options.feature];
  const Points& testStates = collected.test.states[options.feature];
  const std::vector<Points> wanted = wantedOfEach(targets, collected.training.answers);
  const std::vector<Points> testWanted = wantedOfEach(targets, collected.test.answers);
  const int count = static_cast<int>(targets.size());
  for (int index = 0; index < count; ++index) {
    if (targets[index].isClass()) requireTwoClasses(targets[index], wanted[index]);
  }

  std::vector<Readout> readouts;
  if (options.kind != ReadoutKind::ridge) {
    for (int index = 0; index < count; ++index) {
      readouts.push_back(learnByEpochs(targets[index], {states, wanted[index]}, {testStates, testWanted[index]},
                                       options, progress.part(1.0 * index / count, (index + 1.0) / count)));
    }
    return readouts;
  }
  std::vector<RidgeFit> fits = fitRidge(states, wanted, progress);
  for (int index = 0; index < count; ++index) {
    Readout readout{.feature = options.feature,
                    .target = targets[index],
                    .weights = std::move(fits[index].weights),
                    .biases = std::move(fits[index].biases),
                    .penalty = fits[index].penalty};
    const Points outputs = applyReadout(readout, testStates, progress.part(1, 1));
    readout.score = scoreOutputs(readout.target, outputs, testWanted[index]);
    readouts.push_back(std::move(readout));
  }
  return readouts;
}

std::vector<ReservoirOptions> withBaselines(const ReservoirOptions& reservoir) {
  std::vector<ReservoirOptions> all{reservoir};
  for (const auto kind : {ReservoirKind::unconnected, ReservoirKind::filter, ReservoirKind::filterBank}) {
    if (kind != reservoir.kind) all.push_back({kind, reservoir.circuit, reservoir.readLimit});
  }
  return all;
}

std::vector<Trained> trainBesideBaselines(const Task& task, const ReservoirOptions& reservoir,
                                          const ReadoutOptions& options, const Progress& progress) {
  const std::vector<ReservoirOptions> all = withBaselines(reservoir);
  std::vector<Trained> results;
  double from = 0;
  for (const ReservoirOptions& each : all) {
    // Each takes about half as long as the one before.
    const double to = &each == &all.back() ? 1 : (from + 1) / 2;
    const Progress share = progress.part(from, to);
    const Collected collected = collectStates(task, each, share.part(0, 0.6));
    results.push_back({each, collected.activity, fitReadouts(collected, options, share.part(0.6, 1))});
    from = to;
  }
  return results;
}

}  // namespace shoal::lsm
