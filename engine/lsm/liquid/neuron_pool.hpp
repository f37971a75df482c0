#pragma once

#include <array>
#include <span>
#include <vector>

#include "engine/lsm/liquid/circuit.hpp"

namespace shoal::lsm {

inline constexpr float thresholdVoltage = 15;
inline constexpr float resetVoltage = 13.5;
inline constexpr double membraneTime = 30;
inline constexpr double excitationTime = 3;
inline constexpr double inhibitionTime = 6;

/// How many steps after a spike a neuron integrates again: 3 ms, or 2 ms if it is inhibitory.
int refractorySteps(const Neuron& neuron, double timeStep);

/// The mV that 1 nA has added after `elapsed` ms, while it faded with the time constant `currentTime`.
double voltageResponse(double currentTime, double elapsed);

/// A spike on the simulation's clock.
struct Firing {
  int step = 0;
  int source = 0;
};

/// Leaky integrate-and-fire neurons: 30 dv/dt = -v + background + excitation + inhibition, integrated exactly.
class NeuronPool {
 public:
  NeuronPool(std::span<const Neuron> neurons, std::span<const float> startVoltages, double timeStep);

  /// Advances every neuron by one step, and appends those that passed the threshold.
  void integrate(int step, std::vector<Firing>& fired);
  void reset(Firing firing);
  void receive(int neuron, float current) { groupOf(neuron).currents[current < 0 ? 1 : 0][neuron % lanes] += current; }

  float voltage(int neuron) const;
  float excitation(int neuron) const { return groupOf(neuron).currents[0][neuron % lanes]; }
  float inhibition(int neuron) const { return groupOf(neuron).currents[1][neuron % lanes]; }

 private:
  static constexpr unsigned lanes = 4;
  using Lanes = std::array<float, lanes>;
  /// As many neurons as one SIMD instruction advances, in one cache line.
  struct alignas(64) Group {
    Lanes voltages{};
    Lanes drives{};
    /// Excitation, then inhibition.
    std::array<Lanes, 2> currents{};
  };

  Group& groupOf(int neuron) { return groups_[neuron / lanes]; }
  const Group& groupOf(int neuron) const { return groups_[neuron / lanes]; }
  std::vector<int>& wakingAt(int step) { return waking_[step & (waking_.size() - 1)]; }
  void flushTinyCurrents();

  float leak_, excitationGain_, inhibitionGain_, excitationLeft_, inhibitionLeft_;
  std::vector<Group> groups_;
  std::vector<int> refractorySteps_;
  /// A ring, whose size is a power of 2, of the neurons whose rest ends at each coming step.
  std::vector<std::vector<int>> waking_;
};

}  // namespace shoal::lsm
