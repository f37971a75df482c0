#pragma once

#include <vector>

#include "engine/core/points.hpp"
#include "engine/core/random.hpp"

/// Liquid State Machines, after Maass, Natschläger and Markram (2002). Units are ms, mV, nA and Hz.
namespace shoal::lsm {

inline constexpr double longestDuration = 600'000;
inline constexpr int mostNeurons = 10'000;
inline constexpr int mostSpikes = 20'000'000;

struct Spike {
  double time = 0;
  /// An input channel, or a neuron.
  int channel = 0;

  auto operator<=>(const Spike&) const = default;
};

/// What goes into a liquid, and what comes out. Spikes are in order of time, from 0 up to the duration.
struct SpikeTrains {
  int channels = 1;
  double duration = 0;
  std::vector<Spike> spikes;

  bool operator==(const SpikeTrains&) const = default;
};

void requireValid(const SpikeTrains& trains);

/// Puts the spikes in order, and drops those outside the duration.
SpikeTrains tidied(SpikeTrains trains);

/// Adds spikes at random times from `from` to `to`, leaving the trains to be tidied.
void addPoissonSpikes(SpikeTrains& trains, int channel, double rate, double from, double to, Random& random);

SpikeTrains poissonTrains(int channels, double duration, double rate, Random& random);

/// Moves each spike by a Gaussian amount.
SpikeTrains jittered(SpikeTrains trains, double deviation, Random& random);

/// Regular spikes at the given rates: a row for each frame of `frameLength` whole ms, a column for each channel.
SpikeTrains regularTrains(const Points& rates, int frameLength);

/// `from`, `from + interval` and so on, up to and including `to`.
std::vector<double> timesBetween(double from, double to, double interval);

}  // namespace shoal::lsm
