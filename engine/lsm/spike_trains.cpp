#include "engine/lsm/spike_trains.hpp"

#include <algorithm>
#include <cmath>

#include "engine/lsm/checks.hpp"

namespace shoal::lsm {

void requireValid(const SpikeTrains& trains) {
  requireWithin(trains.channels, 1, mostNeurons, "The number of channels");
  requireWithin(trains.duration, 1, longestDuration, "The duration in ms");
  double previous = 0;
  for (const auto& [time, channel] : trains.spikes) {
    requireWithin(channel, 0, trains.channels - 1, "A spike's channel");
    requireWithin(time, 0, trains.duration, "A spike's time");
    if (time < previous) refuse("Spikes must be in order of time, but {} ms comes after {} ms.", time, previous);
    previous = time;
  }
}

SpikeTrains tidied(SpikeTrains trains) {
  std::erase_if(trains.spikes, [&](const Spike& spike) { return !(spike.time >= 0 && spike.time < trains.duration); });
  std::ranges::sort(trains.spikes);
  return trains;
}

void addPoissonSpikes(SpikeTrains& trains, int channel, double rate, double from, double to, Random& random) {
  if (rate <= 0) return;
  double time = from + random.exponential(1000 / rate);
  while (time < to) {
    trains.spikes.push_back({time, channel});
    time += random.exponential(1000 / rate);
  }
}

SpikeTrains poissonTrains(int channels, double duration, double rate, Random& random) {
  SpikeTrains trains{channels, duration};
  requireValid(trains);
  requireWithin(rate, 0, 1000, "The rate in Hz");
  requireWithin(std::round(channels * duration * rate / 1000), 0, mostSpikes, "The number of spikes");
  for (int channel = 0; channel < channels; ++channel) addPoissonSpikes(trains, channel, rate, 0, duration, random);
  return tidied(std::move(trains));
}

SpikeTrains jittered(SpikeTrains trains, double deviation, Random& random) {
  requireWithin(deviation, 0, 1000, "The jitter in ms");
  for (Spike& spike : trains.spikes) spike.time += random.normal(0, deviation);
  return tidied(std::move(trains));
}

SpikeTrains regularTrains(const Points& rates, int frameLength) {
  const int duration = rates.size() * frameLength;
  SpikeTrains trains{rates.dims, static_cast<double>(duration)};
  // Phases a golden ratio apart keep channels of equal rate from firing together.
  std::vector<double> phases(rates.dims);
  for (int channel = 0; channel < rates.dims; ++channel) phases[channel] = std::fmod(0.618 * channel, 1);
  for (int time = 0; time < duration; ++time) {
    const Point frame = rates[time / frameLength];
    for (int channel = 0; channel < rates.dims; ++channel) {
      phases[channel] += frame[channel] / 1000;
      if (phases[channel] < 1) continue;
      phases[channel] -= 1;
      trains.spikes.push_back({static_cast<double>(time), channel});
    }
  }
  return trains;
}

std::vector<double> timesBetween(double from, double to, double interval) {
  std::vector<double> times;
  for (int index = 0; from + index * interval <= to; ++index) times.push_back(from + index * interval);
  return times;
}

}  // namespace shoal::lsm
