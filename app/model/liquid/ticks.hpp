#pragma once

#include <algorithm>
#include <cmath>
#include <span>

#include "engine/lsm/spike_trains.hpp"

/// The transport counts time in ticks. Nothing has happened at tick 0.
namespace shoal::lab {

inline constexpr double ticksPerMs = 10;

/// The first tick by which a moment has passed.
inline int tickOf(double time) { return std::max(1, static_cast<int>(std::ceil(time * ticksPerMs - 1e-6))); }
inline double timeOf(int tick) { return tick / ticksPerMs; }

/// The spikes after one tick, up to and including another.
inline std::span<const lsm::Spike> spikesBetween(const lsm::SpikeTrains& trains, int after, int until) {
  const auto firstAfter = [&](int tick) {
    return std::ranges::upper_bound(trains.spikes, tick, {},
                                    [](const lsm::Spike& spike) { return tickOf(spike.time); });
  };
  return {firstAfter(after), firstAfter(std::max(after, until))};
}

}  // namespace shoal::lab
