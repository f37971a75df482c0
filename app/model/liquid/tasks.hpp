#pragma once

#include <memory>
#include <string>
#include <vector>

#include "app/model/liquid/choices.hpp"
#include "engine/lsm/task.hpp"
#include "engine/lsm/tasks/tracking.hpp"

namespace shoal::lab {

/// In ms.
inline constexpr double dropsDuration = 160;
inline constexpr double waypointInterval = 10;

/// One input to watch.
struct Stimulus {
  TaskKind task = TaskKind::patterns;
  Source source = Source::trial;
  lsm::SpikeTrains input;
  /// Seeds the starting voltages.
  Seed trial = 0;
  /// The right class for each target, where that is known.
  std::vector<std::string> classes;
  /// What the spikes stand for: a stroke or a word's bands, or else an object's path.
  Points sketch;
  std::vector<lsm::Waypoint> path;
};

struct Prepared {
  lsm::Task task;
  /// A few inputs that no readout learns from.
  std::vector<Stimulus> heldOut;
};

struct TaskRequest {
  TaskKind kind = TaskKind::patterns;
  double jitter = 4;
  Seed patternSeed = 0;
  bool builtInGestures = true;
  std::vector<double> examples;

  static TaskRequest of(const Settings& settings);
  Prepared run(const Progress& progress) const;
  bool operator==(const TaskRequest&) const = default;
};

/// The list that holds the learner's own input for a task.
const Parameter& ownInputOf(TaskKind task);

/// Refuses, with what to do, while the learner has yet to give the input.
Stimulus ownStimulus(TaskKind task, const std::vector<double>& list, int channels);

/// The right answers at each time, for tasks whose targets are quantities. Empty for the others.
Points answersAt(const Stimulus& stimulus, std::span<const double> times);

}  // namespace shoal::lab
