#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "engine/lsm/task.hpp"

namespace shoal::lsm {

inline constexpr int fewestExamples = 3;

/// A learner's own examples of several classes, as gestures and words share them.
struct ExampleSet {
  /// What one example is: "Gesture" or "Word".
  std::string name;
  std::vector<std::string> labels;
  /// Which examples to test on. If none is marked, a quarter of each class is chosen.
  std::vector<bool> heldOut;
  std::function<SpikeTrains(int example)> encode;
  /// A randomly distorted copy.
  std::function<SpikeTrains(int example, Random&)> encodeVariant;
};

/// Asks for the class as each example ends. A small training set is filled out with distorted copies. Examples are
/// held out before that, so no copy of a test example is ever learned.
Task exampleTask(const ExampleSet& examples, Seed seed, const Progress& progress);

}  // namespace shoal::lsm
