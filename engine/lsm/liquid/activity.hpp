#pragma once

#include <string>
#include <vector>

#include "engine/lsm/spike_trains.hpp"

namespace shoal::lsm {

enum class Health { silent, useful, saturated };

struct Activity {
  Health health = Health::useful;
  /// The mean over all neurons, in Hz.
  double rate = 0;
  /// The share of the neurons that fired at all.
  double activeShare = 0;
  /// What is wrong and what to do. Empty for a useful liquid.
  std::string advice;
};

/// Tells whether a liquid, over one run or many, is too quiet or too busy to carry its input.
class ActivityMeter {
 public:
  void add(const SpikeTrains& spikes);
  /// Needs at least one run.
  Activity activity() const;

 private:
  std::vector<bool> active_;
  double spikes_ = 0;
  double duration_ = 0;
};

Activity diagnose(const SpikeTrains& spikes);

}  // namespace shoal::lsm
