#include "engine/lsm/liquid/probe.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "engine/core/portable_math.hpp"
#include "engine/lsm/checks.hpp"

namespace shoal::lsm {

Probe probeNeuron(const Circuit& circuit, const SpikeTrains& input, const Run& run, int neuron,
                  const Progress& progress) {
  requireWithin(neuron, 0, circuit.size() - 1, "The neuron's number");
  requireInput(input, circuit.channels);
  requireValid(run.spikes);
  if (run.spikes.channels != circuit.size() || std::ssize(run.startVoltages) != circuit.size()) {
    refuse("This run comes from another liquid than this one of {} neurons.", circuit.size());
  }
  const double timeStep = circuit.timeStep;
  const int steps = stepsIn(input.duration, timeStep);
  requireWithin(steps, 1, 6'000'000, "The number of time steps to record");
  const std::vector<Firing> inputs = firingsOf(input, timeStep);
  const std::vector<Firing> others = firingsOf(run.spikes, timeStep);
  std::vector<Pathway> pathways = pathwaysOf(circuit, neuron);
  NeuronPool lone({&circuit.neurons[neuron], 1}, {&run.startVoltages[neuron], 1}, timeStep);

  Probe probe{.neuron = circuit.neurons[neuron], .timeStep = timeStep, .startVoltage = run.startVoltages[neuron]};
  std::vector<Firing> fired;
  for (int step = 0; step < steps; ++step) {
    if (step % 1024 == 0) progress.report(static_cast<double>(step) / steps);
    fired.clear();
    lone.integrate(step, fired);
    probe.voltage.push_back(lone.voltage(0));
    for (const Firing firing : fired) {
      lone.reset(firing);
      probe.spikeTimes.push_back(step * timeStep);
    }
    for (Pathway& pathway : pathways) {
      const bool fromInput = pathway.carriesInput();
      pathway.deliver(fromInput ? inputs : others, step, [&](const Synapse& synapse, int index, float current) {
        lone.receive(0, current);
        probe.arrivals.push_back({step * timeStep, fromInput, synapse.source, index, current});
      });
    }
    probe.excitation.push_back(lone.excitation(0));
    probe.inhibition.push_back(lone.inhibition(0));
  }
  return probe;
}

FiringCause explainSpike(const Probe& probe, int spike) {
  if (probe.spikeTimes.empty()) refuse("This neuron never fired, so there is no spike to explain.");
  requireWithin(spike, 0, static_cast<double>(probe.spikeTimes.size() - 1), "The spike's number");
  const double timeStep = probe.timeStep;
  const double time = probe.spikeTimes[spike];
  const double since =
      spike == 0 ? 0 : probe.spikeTimes[spike - 1] + refractorySteps(probe.neuron, timeStep) * timeStep;
  // Both the test against the threshold and the arrivals happen as a step ends.
  const double end = time + timeStep;
  const double start = spike == 0 ? probe.startVoltage : resetVoltage;
  const double background = probe.neuron.background;

  FiringCause cause{.time = time,
                    .since = since,
                    .voltage = probe.voltage[stepAt(time, timeStep)],
                    .unaided = background + (start - background) * portable::exp(-(end - since) / membraneTime)};
  for (const Arrival& arrival : probe.arrivals) {
    if (arrival.time >= time) break;
    const double currentTime = arrival.current < 0 ? inhibitionTime : excitationTime;
    const double arrived = arrival.time + timeStep;
    const double felt = std::max(arrived, since);
    const double current = arrival.current * decay((felt - arrived) / currentTime);
    if (current == 0) continue;
    const double voltage = current * voltageResponse(currentTime, end - felt);
    (voltage < 0 ? cause.inhibition : cause.excitation) += voltage;
    if (std::abs(voltage) >= 0.001) cause.contributions.push_back({arrival, voltage});
  }
  for (Contribution& each : cause.contributions) {
    each.share = each.voltage / (each.voltage < 0 ? cause.inhibition : cause.excitation);
  }
  std::ranges::stable_sort(cause.contributions, std::greater{}, &Contribution::voltage);
  return cause;
}

Probe benchNeuron(const SpikeTrains& input, const BenchOptions& options, const Progress& progress) {
  requireWithin(options.background, -1000, 1000, "The background current in nA");
  requireWithin(options.timeStep, 0.01, 1, "The time step in ms");
  Circuit circuit{.neurons = {{.inhibitory = options.inhibitory, .background = static_cast<float>(options.background)}},
                  .channels = static_cast<int>(options.weights.size()),
                  .timeStep = options.timeStep};
  if (circuit.channels != input.channels) {
    refuse("Give one weight for each of the {} input channels, not {}.", input.channels, circuit.channels);
  }
  for (int channel = 0; channel < circuit.channels; ++channel) {
    requireWithin(options.weights[channel], -1e4, 1e4, "A weight in nA");
    circuit.inputSynapses.push_back({channel, 0, static_cast<float>(options.weights[channel])});
  }
  return probeNeuron(circuit, input, {{resetVoltage}, {1, input.duration}}, 0, progress);
}

}  // namespace shoal::lsm
