#include <algorithm>
#include <cmath>
#include <numeric>

#include "engine/core/portable_math.hpp"
#include "engine/exercises/tasks.hpp"
#include "engine/lsm/liquid/neuron_pool.hpp"
#include "engine/lsm/readout/readout.hpp"
#include "engine/lsm/state.hpp"

namespace shoal::exercises {
namespace {

/// Channel 0 excites, and channel 1 inhibits.
lsm::SpikeTrains trainsOf(const std::vector<double>& spikes, double duration) {
  lsm::SpikeTrains trains{2, duration};
  for (const double time : spikes) trains.spikes.push_back({std::abs(time), time < 0 ? 1 : 0});
  return lsm::tidied(std::move(trains));
}

/// Whether a neuron would fire if it kept all that its spikes brought, or else only what the last one did.
bool firesByAddingUp(const Problem& problem, int stretch, bool keepsAll) {
  const double rest = problem.neuron.background;
  double voltage = rest;
  for (const auto& [time, channel] : trainsOf(problem.spikes, problem.numbers[stretch + 1]).spikes) {
    if (time < originOf(problem, stretch)) continue;
    voltage = (keepsAll ? voltage : rest) + liftOf(problem.neuron, channel == 1);
    if (voltage <= lsm::thresholdVoltage) continue;
    if (time >= problem.numbers[stretch]) return true;
    voltage = lsm::resetVoltage;
  }
  return false;
}

}  // namespace

lsm::Probe probeOf(const Problem& problem) {
  const auto [weight, background, timeStep] = problem.neuron;
  return lsm::benchNeuron(trainsOf(problem.spikes, problem.numbers.back()),
                          {.background = background, .weights = {weight, -weight}, .timeStep = timeStep});
}

double liftOf(const LoneNeuron& neuron, bool inhibits) {
  const double currentTime = inhibits ? lsm::inhibitionTime : lsm::excitationTime;
  const double peak = portable::log(lsm::membraneTime / currentTime) / (1 / currentTime - 1 / lsm::membraneTime);
  return (inhibits ? -neuron.weight : neuron.weight) * lsm::voltageResponse(currentTime, peak);
}

double originOf(const Problem& problem, int stretch) { return stretch == 0 ? 0 : problem.numbers[stretch]; }

Finding finders::fires(const Problem& problem, Slots slots, Method method) {
  if (method == Method::noLeak || method == Method::noMemory) {
    return eachOf(slots, [&](int stretch) { return !firesByAddingUp(problem, stretch, method == Method::noLeak); });
  }
  Problem heard = problem;
  if (method == Method::noInhibition) std::erase_if(heard.spikes, [](double time) { return time < 0; });
  const std::vector<double> fired = probeOf(heard).spikeTimes;
  return eachOf(slots, [&](int stretch) {
    return std::ranges::lower_bound(fired, problem.numbers[stretch]) ==
           std::ranges::lower_bound(fired, problem.numbers[stretch + 1]);
  });
}

Finding finders::rate(const Problem& problem, Slots /*slots*/, Method method) {
  const lsm::Probe probe = probeOf(problem);
  if (method == Method::right) return {{static_cast<double>(probe.spikeTimes.size())}};
  const double climb = probe.spikeTimes.front();
  const double gap =
      method == Method::noRest ? climb : lsm::refractorySteps(probe.neuron, probe.timeStep) * probe.timeStep;
  return {{std::ceil((problem.numbers[0] - climb) / gap)}};
}

Finding finders::state(const Problem& problem, Slots slots, Method method) {
  return eachOf(slots, [&](int moment) {
    const double now = problem.numbers[moment];
    lsm::SpikeTrains trains = trainsOf(problem.spikes, now + 1);
    std::erase_if(trains.spikes, [&](const lsm::Spike& spike) { return spike.time > now; });
    if (method == Method::noLeak) return static_cast<double>(trains.spikes.size());
    if (method == Method::lastSpikeOnly && !trains.spikes.empty()) trains.spikes = {trains.spikes.back()};
    return lsm::filterSpikes(trains, {{&now, 1}}).state[0][0];
  });
}

Finding finders::readout(const Problem& problem, Slots slots, Method method) {
  lsm::Readout linear{.weights = {{problem.numbers.begin(), problem.numbers.end() - 1}, problem.points->dims},
                      .biases = {method == Method::noBias ? 0 : problem.numbers.back()}};
  if (method == Method::noSigns) {
    for (double& weight : linear.weights.values) weight = std::abs(weight);
  }
  std::vector<double> outputs = lsm::applyReadout(linear, *problem.points).values;
  if (method == Method::remembers) std::partial_sum(outputs.begin(), outputs.end(), outputs.begin());
  return eachOf(slots, [&](int moment) { return outputs[moment]; });
}

}  // namespace shoal::exercises
