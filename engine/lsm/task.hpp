#pragma once

#include <functional>
#include <string>
#include <vector>

#include "engine/lsm/liquid/circuit.hpp"
#include "engine/lsm/spike_trains.hpp"

namespace shoal::lsm {

inline constexpr int fewestTrainingTrials = 4;
inline constexpr int mostTrials = 20'000;
inline constexpr int mostOutputs = 100;

/// What one readout is to report: one of several classes or, if there are none, a quantity.
struct Target {
  std::string name;
  std::vector<std::string> classes;
  /// Its columns among the answers: 2 for a position, and 1 for a class, which is given by its number.
  int dims = 1;

  bool isClass() const { return !classes.empty(); }
  int outputs() const { return isClass() ? static_cast<int>(classes.size()) : dims; }
  bool operator==(const Target&) const = default;
};

struct Trial {
  SpikeTrains input;
  /// When the readouts are asked.
  std::vector<double> times;
  /// A row for each time, holding the targets' columns one after another.
  Points answers;
};

struct Task {
  std::vector<Target> targets;
  std::vector<Trial> training;
  /// Held out: no readout learns from these.
  std::vector<Trial> test;
  /// A liquid that suits the task. Another must have as many channels.
  CircuitOptions circuit;
  /// Whether readouts may also be shown the state's average over the trial.
  bool withAverage = false;
};

/// Refuses targets that are malformed, and answers that do not fit them.
void requireAnswers(const std::vector<Target>& targets, const Points& answers);
void requireValid(const Task& task);

/// Fills a task with trials, the two sets from streams of their own.
void drawTrials(Task& task, int training, int test, Seed seed, const std::function<Trial(Random&)>& draw,
                const Progress& progress);

}  // namespace shoal::lsm
