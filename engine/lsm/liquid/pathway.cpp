#include "engine/lsm/liquid/pathway.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace shoal::lsm {
namespace {

/// Keeps a time that is a whole number of steps on paper from slipping into the neighbouring step.
constexpr double stepSlack = 1e-6;

}  // namespace

int stepAt(double time, double timeStep) { return static_cast<int>(time / timeStep + stepSlack); }

int stepsIn(double duration, double timeStep) { return static_cast<int>(std::ceil(duration / timeStep - stepSlack)); }

std::vector<Firing> firingsOf(const SpikeTrains& trains, double timeStep) {
  std::vector<Firing> firings;
  firings.reserve(trains.spikes.size());
  for (const Spike& spike : trains.spikes) firings.push_back({stepAt(spike.time, timeStep), spike.channel});
  return firings;
}

Pathway::Pathway(int sources, int delaySteps, double timeStep, bool carriesInput)
    : delaySteps_(delaySteps), timeStep_(timeStep), carriesInput_(carriesInput), axons_(sources) {
  restart();
}

void Pathway::add(const Synapse& synapse, int index) {
  Axon& axon = axons_[synapse.source];
  if (axon.count++ == 0) axon.first = static_cast<int>(terminals_.size());
  terminals_.push_back({synapse, index});
}

void Pathway::restart() {
  delivered_ = 0;
  // After an endless rest a synapse has recovered fully, whatever state it was left in.
  for (Axon& axon : axons_) axon.latestStep = -std::numeric_limits<double>::infinity();
}

std::vector<Pathway> pathwaysOf(const Circuit& circuit, std::optional<int> onlyTarget) {
  std::vector<Pathway> pathways;
  for (const bool input : {false, true}) {
    const std::vector<Synapse>& synapses = input ? circuit.inputSynapses : circuit.synapses;
    for (int index = 0; index < std::ssize(synapses); ++index) {
      const Synapse& synapse = synapses[index];
      const int delay = static_cast<int>(std::round(synapse.delay / circuit.timeStep));
      auto pathway = std::ranges::find_if(
          pathways, [&](const Pathway& other) { return other.carriesInput() == input && other.delaySteps() == delay; });
      if (pathway == pathways.end()) {
        pathway = pathways.emplace(pathway, input ? circuit.channels : circuit.size(), delay, circuit.timeStep, input);
      }
      if (!onlyTarget || synapse.target == *onlyTarget) pathway->add(synapse, index);
    }
  }
  return pathways;
}

}  // namespace shoal::lsm
