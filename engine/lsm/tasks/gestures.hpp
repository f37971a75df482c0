#pragma once

#include <string>
#include <vector>

#include "engine/lsm/task.hpp"

namespace shoal::lsm {

struct Gesture {
  std::string label;
  /// The pointer's positions in order, as x and y in any unit.
  Points stroke;
  bool heldOut = false;

  bool operator==(const Gesture&) const = default;
};

/// Retraces a stroke at an even speed in 300 ms, so that its place, size and pace do not matter. Channels 0 to 7 fire
/// for its direction, turning from +x towards +y; 8 to 11 for its place along x, and 12 to 15 along y.
SpikeTrains gestureSpikes(const Points& stroke);

inline constexpr int examplesPerGesture = 12;

/// Unsteady circles, triangles, zigzags and ticks, each about 2 units across around the origin, with y downwards.
std::vector<Gesture> exampleGestures(int perClass = examplesPerGesture, Seed seed = 0);

/// The classes are the labels in alphabetical order.
Task gestureTask(const std::vector<Gesture>& gestures, Seed seed = 0, const Progress& progress = {});

}  // namespace shoal::lsm
