#pragma once

#include <optional>
#include <vector>

#include "engine/lsm/readout/readout.hpp"
#include "engine/lsm/reservoir.hpp"
#include "engine/lsm/task.hpp"

/// Training has two halves. Collecting runs a reservoir on a task's trials; fitting needs only what was collected,
/// so any number of readouts can follow without running it again.
namespace shoal::lsm {

/// A row for each time of each trial, trial after trial.
struct Samples {
  States states;
  Points answers;
};

struct Collected {
  ReservoirOptions reservoir;
  std::vector<Target> targets;
  Samples training;
  Samples test;
  /// For a reservoir that spikes.
  std::optional<Activity> activity;
};

/// Trials are numbered from 0 through the training set and on through the test set; the number is the `trial` seed.
Collected collectStates(const Task& task, const ReservoirOptions& reservoir, const Progress& progress = {});

/// A readout for each target, scored on the test trials.
std::vector<Readout> fitReadouts(const Collected& collected, const ReadoutOptions& options = {},
                                 const Progress& progress = {});

/// The reservoir itself, and then what its scores should stand beside: unconnected, filter and filter bank.
std::vector<ReservoirOptions> withBaselines(const ReservoirOptions& reservoir);

struct Trained {
  ReservoirOptions reservoir;
  std::optional<Activity> activity;
  std::vector<Readout> readouts;
};

/// Collects and fits for each of `withBaselines`, keeping no states.
std::vector<Trained> trainBesideBaselines(const Task& task, const ReservoirOptions& reservoir,
                                          const ReadoutOptions& options = {}, const Progress& progress = {});

}  // namespace shoal::lsm
