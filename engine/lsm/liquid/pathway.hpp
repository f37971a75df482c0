#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/lsm/liquid/circuit.hpp"
#include "engine/lsm/liquid/neuron_pool.hpp"
#include "engine/lsm/spike_trains.hpp"

namespace shoal::lsm {

/// The step that a time falls in, and how many steps cover a duration.
int stepAt(double time, double timeStep);
int stepsIn(double duration, double timeStep);

std::vector<Firing> firingsOf(const SpikeTrains& trains, double timeStep);

/// Synapses that share a delay. Spikes reach them in the order they were fired, so the list of spikes is its own
/// queue, and a synapse costs nothing until a spike arrives.
class Pathway {
 public:
  Pathway(int sources, int delaySteps, double timeStep, bool carriesInput);

  /// Synapses must come in order of source. `index` is the synapse's place in its list in the circuit.
  void add(const Synapse& synapse, int index);
  /// Forgets every spike.
  void restart();

  int delaySteps() const { return delaySteps_; }
  bool carriesInput() const { return carriesInput_; }

  /// Calls `arrive(synapse, index, current)` for every arrival due in this step. Steps must come in order.
  template <class Arrive>
  void deliver(const std::vector<Firing>& firings, int step, Arrive arrive) {
    for (; delivered_ < firings.size() && firings[delivered_].step + delaySteps_ <= step; ++delivered_) {
      Axon& axon = axons_[firings[delivered_].source];
      const double interval = (step - axon.latestStep) * timeStep_;
      axon.latestStep = step;
      for (Terminal& terminal : std::span(terminals_).subspan(axon.first, axon.count)) {
        arrive(terminal.synapse, terminal.index, release(terminal.synapse, terminal.resources, interval));
      }
    }
  }

 private:
  struct Terminal {
    Synapse synapse;
    int index;
    Resources resources;
  };
  /// The terminals of one source.
  struct Axon {
    int first = 0;
    int count = 0;
    double latestStep = 0;
  };

  int delaySteps_;
  double timeStep_;
  bool carriesInput_;
  std::vector<Axon> axons_;
  std::vector<Terminal> terminals_;
  std::size_t delivered_ = 0;
};

/// All of a circuit's synapses, or those onto one neuron. Either way a neuron gets its arrivals in the same order.
std::vector<Pathway> pathwaysOf(const Circuit& circuit, std::optional<int> onlyTarget = {});

}  // namespace shoal::lsm
