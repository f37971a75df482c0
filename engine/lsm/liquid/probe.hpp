#pragma once

#include <vector>

#include "engine/lsm/liquid/simulation.hpp"

namespace shoal::lsm {

/// A spike reaching a neuron.
struct Arrival {
  double time = 0;
  bool fromInput = false;
  /// A channel or a neuron.
  int source = 0;
  /// Its place in the circuit's `inputSynapses` or `synapses`.
  int synapse = 0;
  double current = 0;
};

/// What an electrode in one neuron would have recorded: a value for each time step, taken before any reset.
struct Probe {
  Neuron neuron;
  double timeStep = 0;
  double startVoltage = 0;
  std::vector<float> voltage;
  std::vector<float> excitation;
  std::vector<float> inhibition;
  std::vector<double> spikeTimes;
  std::vector<Arrival> arrivals;
};

/// Replays one neuron from the spikes of a run, to the same bits.
Probe probeNeuron(const Circuit& circuit, const SpikeTrains& input, const Run& run, int neuron,
                  const Progress& progress = {});

struct Contribution {
  Arrival arrival;
  /// What it had added by the time of the spike, in mV. Negative if it inhibits.
  double voltage = 0;
  /// Its part of all the excitation, or of all the inhibition.
  double share = 0;
};

/// Why a neuron fired. Below the threshold it is linear, so `voltage` = `unaided` + `excitation` + `inhibition`.
struct FiringCause {
  double time = 0;
  /// When it began to integrate: at the start, or after resting from its previous spike.
  double since = 0;
  double voltage = 0;
  /// Where it would have been without any arrival.
  double unaided = 0;
  double excitation = 0;
  double inhibition = 0;
  /// The arrivals worth at least 0.001 mV, the most exciting first.
  std::vector<Contribution> contributions;
};

/// `spike` is a place in `probe.spikeTimes`.
FiringCause explainSpike(const Probe& probe, int spike);

/// A lone neuron that starts at the reset voltage.
struct BenchOptions {
  bool inhibitory = false;
  /// It fires without any input if this is above the threshold.
  double background = 13.5;
  /// The synapse of each input channel, in nA. A negative one inhibits.
  std::vector<double> weights{12};
  double timeStep = 0.1;

  bool operator==(const BenchOptions&) const = default;
};

Probe benchNeuron(const SpikeTrains& input, const BenchOptions& options = {}, const Progress& progress = {});

}  // namespace shoal::lsm
