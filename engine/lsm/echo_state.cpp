#include "engine/lsm/echo_state.hpp"

#include <algorithm>
#include <cmath>

#include "engine/lsm/decay.hpp"
#include "engine/lsm/streams.hpp"

namespace shoal::lsm {
namespace {

double hyperbolicTangent(double x) {
  const double small = decay(2 * std::abs(x));
  return std::copysign((1 - small) / (1 + small), x);
}

}  // namespace

EchoStateNetwork::EchoStateNetwork(const CircuitOptions& options, const Progress& progress)
    : inputLinks_(options.channels) {
  CircuitOptions looped = options;
  looped.loops = true;
  const Circuit wiring = buildCircuit(looped, progress);
  Random random(options.seed, stream::echoState);
  for (int unit = 0; unit < wiring.size(); ++unit) {
    biases_.push_back(random.normal(0, 0.2));
    // Time constants from about 10 to 100 ms.
    leaks_.push_back(0.4 * decay(random.uniform(0, 2.1)));
  }
  for (const Synapse& synapse : wiring.inputSynapses) {
    inputLinks_[synapse.source].push_back({synapse.source, synapse.target, random.normal(0, options.inputScale)});
  }
  // By the circular law, k weights of deviation s for each unit give a spectral radius near s times the root of k.
  const double linksPerUnit = std::max(1.0, static_cast<double>(wiring.synapses.size()) / wiring.size());
  const double deviation = 0.9 * options.weightScale / std::sqrt(linksPerUnit);
  for (const Synapse& synapse : wiring.synapses) {
    const double weight = random.normal(0, deviation);
    if (options.loops || synapse.source < synapse.target) links_.push_back({synapse.source, synapse.target, weight});
  }
}

void EchoStateNetwork::advance(std::span<double> activity, std::span<double> drive) const {
  for (const Link& link : links_) drive[link.target] += link.weight * activity[link.source];
  for (std::size_t unit = 0; unit < activity.size(); ++unit) {
    activity[unit] += leaks_[unit] * (hyperbolicTangent(drive[unit]) - activity[unit]);
  }
}

States EchoStateNetwork::run(const SpikeTrains& input, const Sampling& sampling, std::span<const int> chosen,
                             const Progress& progress) const {
  const int width = static_cast<int>(chosen.size());
  States states = blankStates(sampling, input.duration, width);
  std::vector<double> activity(biases_.size());
  std::vector<double> drive;
  std::vector<double> sums(width);
  auto spike = input.spikes.begin();
  int steps = 0;
  for (int row = 0; row < states.state.size(); ++row) {
    while ((steps + 1) * timeStep <= sampling.times[row]) {
      if (steps % 16 == 15) progress.report(steps * timeStep / input.duration);
      ++steps;
      drive = biases_;
      for (; spike != input.spikes.end() && spike->time < steps * timeStep; ++spike) {
        for (const Link& link : inputLinks_[spike->channel]) drive[link.target] += link.weight;
      }
      advance(activity, drive);
      for (int column = 0; column < width; ++column) sums[column] += activity[chosen[column]];
    }
    for (int column = 0; column < width; ++column) {
      states.state[row][column] = activity[chosen[column]];
      if (sampling.withAverage) states.average[row][column] = sums[column] / std::max(steps, 1);
    }
  }
  return states;
}

}  // namespace shoal::lsm
