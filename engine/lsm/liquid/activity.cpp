#include "engine/lsm/liquid/activity.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace shoal::lsm {

void ActivityMeter::add(const SpikeTrains& spikes) {
  active_.resize(spikes.channels);
  for (const Spike& spike : spikes.spikes) active_[spike.channel] = true;
  spikes_ += static_cast<double>(spikes.spikes.size());
  duration_ += spikes.duration;
}

Activity ActivityMeter::activity() const {
  constexpr double silentBelow = 0.1;
  constexpr double saturatedAbove = 100;
  const auto neurons = static_cast<double>(active_.size());
  Activity activity{.rate = 1000 * spikes_ / duration_ / neurons,
                    .activeShare = static_cast<double>(std::ranges::count(active_, true)) / neurons};
  if (activity.rate < silentBelow) {
    activity.health = Health::silent;
    activity.advice =
        "The liquid is almost silent, so a readout has nothing to read. Give it more input, raise the input scale, or "
        "choose the useful preset.";
  } else if (activity.rate > saturatedAbove) {
    activity.health = Health::saturated;
    activity.advice = fmt::format(
        "The liquid is saturated: its neurons average over {:.0f} spikes a second, which can drown the input. Lower "
        "the weight scale or the input scale, add inhibition, or choose the useful preset.",
        saturatedAbove);
  }
  return activity;
}

Activity diagnose(const SpikeTrains& spikes) {
  ActivityMeter meter;
  meter.add(spikes);
  return meter.activity();
}

}  // namespace shoal::lsm
