#pragma once

#include <vector>

#include "app/model/liquid/choices.hpp"
#include "app/model/liquid/ticks.hpp"
#include "engine/lsm/liquid/probe.hpp"

namespace shoal::lab {

/// In ms.
inline constexpr double benchDuration = 130;

/// One neuron by itself, with an input that excites and an input that inhibits.
struct Bench {
  enum class Happening { arrival, leak, firing, rest };
  struct Event {
    int tick = 0;
    Happening what = Happening::leak;
    /// Its place among the probe's arrivals, or its spikes.
    int index = 0;
  };
  lsm::Probe probe;
  /// In order, and at most one to a tick.
  std::vector<Event> events;
};

/// The time of each spike, negated if it inhibits.
std::vector<double> benchSpikesOf(const Settings& settings);

/// Adds such a spike, or takes away one that is already about there.
void toggleBenchSpike(Settings& settings, double signedTime);

Bench runBench(const std::vector<double>& signedTimes, double weight, double background);

/// A probe's voltage at a tick.
double voltageAt(const lsm::Probe& probe, int tick);

}  // namespace shoal::lab
