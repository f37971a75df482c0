#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "app/model/liquid/ticks.hpp"
#include "app/model/liquid/training.hpp"
#include "engine/lsm/liquid/probe.hpp"

namespace shoal::lab {

/// One run of the liquid. Its steps are the ticks up to `endTick`, where the state is read, and one more for the
/// answer.
struct Watched {
  lsm::ReservoirOptions reservoir;
  Stimulus stimulus;
  lsm::Circuit circuit;
  /// An echo state network has neither spikes nor an activity.
  lsm::Run run;
  std::optional<lsm::Activity> activity;
  /// The neurons that make up the state, which has a row for each of `times`. So have the `answers`.
  std::vector<int> read;
  std::vector<double> times;
  lsm::States states;
  Points answers;
  /// The ticks of an input spike from each tenth of the run, and of the first neuron to fire after it.
  std::vector<int> highlights;

  bool spiking() const { return reservoir.kind == lsm::ReservoirKind::liquid; }
  double duration() const { return stimulus.input.duration; }
  int endTick() const { return tickOf(duration()); }
  int lastStep() const { return endTick() + 1; }
  double timeAt(int step) const { return std::min(timeOf(step), duration()); }
  /// The latest of `times` at a step.
  int rowAt(int step) const;
  int stopAfter(int step, StepSize size) const;
  int stopBefore(int step, StepSize size) const;
  lsm::Probe probe(int neuron) const { return lsm::probeNeuron(circuit, stimulus.input, run, neuron); }
};

struct WatchRequest {
  lsm::ReservoirOptions reservoir;
  std::shared_ptr<const Stimulus> stimulus;

  Watched run(const Progress& progress) const;
  bool operator==(const WatchRequest&) const = default;
};

/// What one kind of readout makes of a run.
struct Reading {
  struct Output {
    const lsm::Readout* readout = nullptr;
    /// A row for each of the run's times.
    Points values;
    /// Where its target starts among the run's answers.
    int firstColumn = 0;
  };
  /// Keeps the readouts alive.
  std::shared_ptr<const Fitted> fitted;
  /// One for each target.
  std::vector<Output> outputs;

  /// The task's last target, if it has fewer.
  const Output& outputFor(int target) const { return outputs[std::min<std::size_t>(target, outputs.size() - 1)]; }
};

/// `feature` counts only where the task has averages.
Reading readingOf(const Watched& watched, std::shared_ptr<const Fitted> fitted, lsm::Feature feature);

}  // namespace shoal::lab
