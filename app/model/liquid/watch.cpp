#include "app/model/liquid/watch.hpp"

namespace shoal::lab {
namespace {

std::vector<double> evenTimes(double duration) {
  const int intervals = std::clamp(static_cast<int>(duration), 100, 400);
  std::vector<double> times(intervals + 1);
  for (int index = 0; index <= intervals; ++index) times[index] = std::lerp(0.0, duration, 1.0 * index / intervals);
  return times;
}

std::vector<int> highlightsOf(const Watched& watched) {
  constexpr int parts = 10;
  std::vector<int> ticks;
  for (int part = 0; part < parts; ++part) {
    int from = watched.endTick() * part / parts;
    const int until = watched.endTick() * (part + 1) / parts - 1;
    for (const lsm::SpikeTrains* trains : {&watched.stimulus.input, &watched.run.spikes}) {
      const auto spikes = spikesBetween(*trains, from, until);
      if (spikes.empty()) continue;
      from = tickOf(spikes.front().time);
      ticks.push_back(from);
    }
    // Where nothing fires, there is still a state to watch fading.
    if (ticks.empty() || ticks.back() != from) ticks.push_back(until);
  }
  return ticks;
}

}  // namespace

int Watched::rowAt(int step) const {
  return static_cast<int>(std::ranges::upper_bound(times, timeAt(step)) - times.begin()) - 1;
}

int Watched::stopAfter(int step, StepSize size) const {
  if (step >= endTick()) return lastStep();
  if (size == StepSize::highlights) {
    const auto next = std::ranges::upper_bound(highlights, step);
    return next == highlights.end() ? endTick() : *next;
  }
  int stop = endTick();
  for (const lsm::SpikeTrains* trains : {&stimulus.input, &run.spikes}) {
    const auto spikes = spikesBetween(*trains, step, stop);
    if (!spikes.empty()) stop = tickOf(spikes.front().time);
  }
  return stop;
}

int Watched::stopBefore(int step, StepSize size) const {
  if (step > endTick()) return endTick();
  if (size == StepSize::highlights) {
    const auto next = std::ranges::lower_bound(highlights, step);
    return next == highlights.begin() ? 0 : *(next - 1);
  }
  int stop = 0;
  for (const lsm::SpikeTrains* trains : {&stimulus.input, &run.spikes}) {
    const auto spikes = spikesBetween(*trains, stop, step - 1);
    if (!spikes.empty()) stop = tickOf(spikes.back().time);
  }
  return stop;
}

Watched WatchRequest::run(const Progress& progress) const {
  const lsm::SpikeTrains& input = stimulus->input;
  Watched watched{.reservoir = reservoir,
                  .stimulus = *stimulus,
                  .circuit = lsm::buildCircuit(reservoir.circuit, progress.part(0, 0.4)),
                  .read = lsm::readNeurons(reservoir),
                  .times = evenTimes(input.duration)};
  const lsm::Sampling sampling{watched.times, !stimulus->sketch.empty()};
  if (watched.spiking()) {
    watched.run = lsm::simulate(watched.circuit, input, stimulus->trial, progress.part(0.4, 0.9));
    watched.activity = lsm::diagnose(watched.run.spikes);
    watched.states =
        lsm::filterSpikes(watched.run.spikes, sampling, watched.read, {lsm::stateTime}, progress.part(0.9, 1));
  } else {
    watched.states = lsm::makeReservoir(reservoir, progress.part(0.4, 0.8))
                         ->observe(input, stimulus->trial, sampling, progress.part(0.8, 1));
  }
  watched.answers = answersAt(*stimulus, watched.times);
  watched.highlights = highlightsOf(watched);
  return watched;
}

Reading readingOf(const Watched& watched, std::shared_ptr<const Fitted> fitted, lsm::Feature feature) {
  if (watched.states.average.empty()) feature = lsm::Feature::state;
  Reading reading{std::move(fitted)};
  int column = 0;
  for (const lsm::Readout& readout : reading.fitted->liquid().readouts) {
    if (readout.feature != feature) continue;
    reading.outputs.push_back({&readout, lsm::applyReadout(readout, watched.states[feature]), column});
    column += readout.target.dims;
  }
  return reading;
}

}  // namespace shoal::lab
