#pragma once

#include <vector>

#include "engine/core/progress.hpp"
#include "engine/lsm/liquid/circuit.hpp"
#include "engine/lsm/liquid/pathway.hpp"
#include "engine/lsm/spike_trains.hpp"

namespace shoal::lsm {

/// The trace of a simulation. With the circuit and the input it determines every voltage and current.
struct Run {
  std::vector<float> startVoltages;
  /// A channel for each neuron. A spike carries the time at which its step began.
  SpikeTrains spikes;

  bool operator==(const Run&) const = default;
};

/// Uniform between the reset voltage and the threshold, and different for each trial.
std::vector<float> startVoltages(const Circuit& circuit, Seed trial);

/// Refuses input that is malformed, or has another number of channels.
void requireInput(const SpikeTrains& input, int channels);

/// Runs one circuit on input after input, each from a fresh start. The circuit must outlive it.
class Simulator {
 public:
  explicit Simulator(const Circuit& circuit) : circuit_(circuit), pathways_(pathwaysOf(circuit)) {}

  Run run(const SpikeTrains& input, std::vector<float> voltages, const Progress& progress = {});

 private:
  const Circuit& circuit_;
  std::vector<Pathway> pathways_;
};

Run simulate(const Circuit& circuit, const SpikeTrains& input, Seed trial = 0, const Progress& progress = {});

}  // namespace shoal::lsm
