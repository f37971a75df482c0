#pragma once

#include <span>

#include "engine/lsm/task.hpp"

namespace shoal::lsm {

/// Sensor `8 y + x` lies at (x, y), each from 0 to 7.
inline constexpr int sensorsPerSide = 8;

/// Where the object is at some time, in cells. It moves straight between waypoints, and rests beyond the ends.
struct Waypoint {
  double time = 0;
  double x = 0;
  double y = 0;
};

/// `path` is not empty, and in order of time.
Waypoint positionAt(std::span<const Waypoint> path, double time);

/// Each sensor fires at random, at 200 exp(-r² / 2) Hz when the object is r cells away, from time 0 to the last
/// waypoint. Extending the path leaves the earlier spikes as they were, so it can be steered as it runs.
SpikeTrains sensorSpikes(std::span<const Waypoint> path, Seed seed, const Progress& progress = {});

enum class Motion {
  /// 200 ms in a straight line, at 15 to 30 cells a second, past the middle.
  crossing,
  /// 400 ms on a curve anywhere on the grid, from standing still to fast: the training for an object that is steered.
  wandering,
};

struct TrackingOptions {
  Motion motion = Motion::crossing;
  int training = 400;
  int test = 100;
  Seed seed = 0;

  bool operator==(const TrackingOptions&) const = default;
};

/// The targets are the object's position now, in 50 ms and in 100 ms.
Task trackingTask(const TrackingOptions& options = {}, const Progress& progress = {});

}  // namespace shoal::lsm
