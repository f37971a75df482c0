#pragma once

#include <string>
#include <vector>

#include "engine/lsm/task.hpp"

namespace shoal::lsm {

struct Word {
  std::string label;
  /// From `sound::speechBands`.
  Points bands;
  bool heldOut = false;

  bool operator==(const Word&) const = default;
};

/// A channel for each band, which fires regularly: at 100 Hz at the top level.
SpikeTrains wordSpikes(const Points& bands);

/// The classes are the labels in alphabetical order.
Task wordTask(const std::vector<Word>& words, Seed seed = 0, const Progress& progress = {});

}  // namespace shoal::lsm
