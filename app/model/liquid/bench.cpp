#include "app/model/liquid/bench.hpp"

#include <map>

namespace shoal::lab {
namespace {

std::vector<Bench::Event> benchEventsOf(const lsm::Probe& probe) {
  using enum Bench::Happening;
  constexpr int ticksToNoticeLeak = 200;
  constexpr double midRest = 1.5;
  std::map<int, Bench::Event> byTick;
  const auto note = [&](double time, Bench::Happening what, int index) {
    if (time < benchDuration) byTick.try_emplace(tickOf(time), tickOf(time), what, index);
  };
  for (int index = 0; index < std::ssize(probe.spikeTimes); ++index) note(probe.spikeTimes[index], firing, index);
  for (int index = 0; index < std::ssize(probe.arrivals); ++index) note(probe.arrivals[index].time, arrival, index);
  for (int index = 0; index < std::ssize(probe.spikeTimes); ++index)
    note(probe.spikeTimes[index] + midRest, rest, index);

  std::vector<Bench::Event> events;
  for (const auto& [tick, event] : byTick) {
    if (!events.empty() && events.back().what == arrival && tick - events.back().tick > ticksToNoticeLeak) {
      events.push_back({tick - ticksToNoticeLeak / 10, leak});
    }
    events.push_back(event);
  }
  return events;
}

}  // namespace

std::vector<double> benchSpikesOf(const Settings& settings) {
  // One spike alone, three together, and three that an inhibiting spike holds back.
  if (!settings.has(setting::benchSpikes)) return {8, 50, 53, 56, -88, 90, 93, 96};
  return settings.list(setting::benchSpikes);
}

void toggleBenchSpike(Settings& settings, double signedTime) {
  std::vector<double> spikes = benchSpikesOf(settings);
  const auto isNear = [&](double spike) { return spike * signedTime > 0 && std::abs(spike - signedTime) < 1; };
  if (std::erase_if(spikes, isNear) == 0) spikes.push_back(signedTime);
  settings.setList(setting::benchSpikes, spikes.empty() ? std::vector{0.0} : spikes);
}

Bench runBench(const std::vector<double>& signedTimes, double weight, double background) {
  lsm::SpikeTrains input{2, benchDuration};
  for (const double time : signedTimes) {
    if (time != 0) input.spikes.push_back({std::abs(time), time < 0 ? 1 : 0});
  }
  Bench bench{
      lsm::benchNeuron(lsm::tidied(std::move(input)), {.background = background, .weights = {weight, -weight}})};
  bench.events = benchEventsOf(bench.probe);
  return bench;
}

double voltageAt(const lsm::Probe& probe, int tick) {
  if (tick == 0) return probe.startVoltage;
  const auto step = static_cast<std::size_t>(timeOf(tick) / probe.timeStep + 1e-6);
  return probe.voltage[std::min(step, probe.voltage.size() - 1)];
}

}  // namespace shoal::lab
