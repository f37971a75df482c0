#include "engine/lsm/tasks/functions.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "engine/core/error.hpp"

namespace shoal::lsm {
namespace {

constexpr int rateChannels = 4;
constexpr double highestRate = 80;

/// Adds spikes to some channels at one changing rate, and returns that rate for each interval.
std::vector<double> addChangingRate(SpikeTrains& trains, std::initializer_list<int> channels, Random& random) {
  std::vector<double> rates;
  for (const double from : timesBetween(0, trains.duration - 1, rateInterval)) {
    rates.push_back(random.uniform(0, highestRate));
    for (const int channel : channels)
      addPoissonSpikes(trains, channel, rates.back(), from, from + rateInterval, random);
  }
  return rates;
}

/// The spikes after `from`, up to and including `to`.
std::span<const Spike> spikesBetween(const SpikeTrains& trains, double from, double to) {
  return {std::ranges::upper_bound(trains.spikes, from, {}, &Spike::time),
          std::ranges::upper_bound(trains.spikes, to, {}, &Spike::time)};
}

double countedRate(const SpikeTrains& trains, int firstChannel, int lastChannel, double from, double to) {
  const auto count = std::ranges::count_if(spikesBetween(trains, from, to), [&](const Spike& spike) {
    return spike.channel >= firstChannel && spike.channel <= lastChannel;
  });
  return 1000.0 * count / (to - from) / (lastChannel - firstChannel + 1);
}

double coincidences(const SpikeTrains& trains, double now) {
  return static_cast<double>(std::ranges::count_if(spikesBetween(trains, now - 20, now), [&](const Spike& spike) {
    if (spike.channel != 0 && spike.channel != 2) return false;
    const auto near = spikesBetween(trains, spike.time - 5, std::min(spike.time + 5, now));
    return std::ranges::contains(near, 2 - spike.channel, &Spike::channel);
  }));
}

}  // namespace

Points functionAnswers(const SpikeTrains& input, std::span<const double> times) {
  if (input.channels != rateChannels) refuse("These functions need 4 input channels, not {}.", input.channels);
  Points answers{{}, 7};
  for (const double now : times) {
    const double first = countedRate(input, 0, 1, now - 30, now);
    const double second = countedRate(input, 2, 3, now - 30, now);
    answers.append(std::array{first, second, countedRate(input, 0, 3, now - 60, now - 30),
                              countedRate(input, 0, 3, now - 150, now), coincidences(input, now), first * second,
                              std::abs(first - second)});
  }
  return answers;
}

Task functionTask(const FunctionOptions& options, const Progress& progress) {
  Task task{.targets = {{"First rate"},
                        {"Second rate"},
                        {"Rate 30 ms ago"},
                        {"Rate over 150 ms"},
                        {"Coincidences"},
                        {"Product of the rates"},
                        {"Difference of the rates"}},
            .circuit = {.channels = rateChannels}};
  const auto draw = [](Random& random) {
    SpikeTrains input{rateChannels, 1000};
    addChangingRate(input, {0, 1}, random);
    addChangingRate(input, {2, 3}, random);
    Trial trial{tidied(std::move(input)), timesBetween(150, 1000, rateInterval)};
    trial.answers = functionAnswers(trial.input, trial.times);
    return trial;
  };
  drawTrials(task, options.training, options.test, options.seed, draw, progress);
  return task;
}

Task recallTask(const FunctionOptions& options, const Progress& progress) {
  Task task{.circuit = {.channels = rateChannels}};
  for (int delay = 0; delay < recallDelays; ++delay)
    task.targets.push_back({fmt::format("{} ms ago", delay * rateInterval)});
  const auto draw = [](Random& random) {
    constexpr int intervals = 2 * recallDelays;
    SpikeTrains input{rateChannels, intervals * rateInterval};
    const std::vector<double> rates = addChangingRate(input, {0, 1, 2, 3}, random);
    Trial trial{tidied(std::move(input)), {}, {{}, recallDelays}};
    for (int latest = recallDelays; latest < intervals; ++latest) {
      trial.times.push_back((latest + 1) * rateInterval);
      for (int delay = 0; delay < recallDelays; ++delay) trial.answers.values.push_back(rates[latest - delay]);
    }
    return trial;
  };
  drawTrials(task, options.training, options.test, options.seed, draw, progress);
  return task;
}

}  // namespace shoal::lsm
