#include "engine/lsm/liquid/simulation.hpp"

#include "engine/core/error.hpp"
#include "engine/lsm/streams.hpp"

namespace shoal::lsm {

std::vector<float> startVoltages(const Circuit& circuit, Seed trial) {
  Random random(trial, stream::startVoltages);
  std::vector<float> voltages(circuit.size());
  for (float& voltage : voltages) voltage = static_cast<float>(random.uniform(resetVoltage, thresholdVoltage));
  return voltages;
}

void requireInput(const SpikeTrains& input, int channels) {
  requireValid(input);
  if (input.channels != channels) {
    refuse("The input has {} channels, but the reservoir is wired for {}.", input.channels, channels);
  }
}

Run Simulator::run(const SpikeTrains& input, std::vector<float> voltages, const Progress& progress) {
  requireInput(input, circuit_.channels);
  const double timeStep = circuit_.timeStep;
  const int steps = stepsIn(input.duration, timeStep);
  const std::vector<Firing> inputs = firingsOf(input, timeStep);
  NeuronPool neurons(circuit_.neurons, voltages, timeStep);
  for (Pathway& pathway : pathways_) pathway.restart();

  std::vector<Firing> fired;
  int work = 0;  // Since the last report, in updates of one neuron.
  for (int step = 0; step < steps; ++step) {
    const std::size_t earlier = fired.size();
    neurons.integrate(step, fired);
    for (const Firing firing : std::span(fired).subspan(earlier)) neurons.reset(firing);
    for (Pathway& pathway : pathways_) {
      pathway.deliver(pathway.carriesInput() ? inputs : fired, step, [&](const Synapse& synapse, int, float current) {
        neurons.receive(synapse.target, current);
        work += 20;
      });
    }
    if (fired.size() > mostSpikes) {
      refuse("The liquid fired over {} spikes. Lower the weight scale, or use a shorter input.", mostSpikes);
    }
    work += circuit_.size();
    if (work > 2'000'000) {
      work = 0;
      progress.report(static_cast<double>(step) / steps);
    }
  }

  Run run{std::move(voltages), {circuit_.size(), input.duration}};
  run.spikes.spikes.reserve(fired.size());
  for (const auto [step, neuron] : fired) run.spikes.spikes.push_back({step * timeStep, neuron});
  return run;
}

Run simulate(const Circuit& circuit, const SpikeTrains& input, Seed trial, const Progress& progress) {
  return Simulator(circuit).run(input, startVoltages(circuit, trial), progress);
}

}  // namespace shoal::lsm
