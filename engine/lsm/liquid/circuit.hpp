#pragma once

#include <vector>

#include "engine/core/progress.hpp"
#include "engine/core/random.hpp"
#include "engine/lsm/liquid/synapse.hpp"

namespace shoal::lsm {

inline constexpr int fewestNeurons = 135;
inline constexpr int mostChannels = 256;
inline constexpr int mostSynapses = 3'000'000;

enum class InputStyle {
  /// Static, excitatory input synapses.
  paper,
  /// Dynamic input synapses four times as strong, onto neurons that rest nearer to the threshold.
  memory,
  /// Half of the input synapses inhibit, so that many busy channels do not saturate the liquid.
  speech,
};

struct CircuitOptions {
  int neurons = 135;
  /// The neurons are divided equally among columns that are not connected to each other.
  int columns = 1;
  /// The paper's lambda, in grid cells. At 0 no neuron is connected to another.
  double range = 2;
  double weightScale = 1;
  double inhibitoryShare = 0.2;
  /// Static synapses get 0.15 of the weight, which keeps the liquid about as active.
  bool dynamicSynapses = true;
  /// Without loops only the synapses that lead to a later neuron are kept.
  bool loops = true;
  int channels = 1;
  InputStyle inputStyle = InputStyle::paper;
  /// The chance that a channel reaches a neuron.
  double inputShare = 0.3;
  double inputScale = 1;
  double timeStep = 0.5;
  Seed seed = 0;

  bool operator==(const CircuitOptions&) const = default;
};

void requireValid(const CircuitOptions& options);

enum class Preset { silent, useful, runaway };

/// Sets the wiring and its strengths. The size, the channels and the seed stay.
CircuitOptions withPreset(CircuitOptions options, Preset preset);

struct Neuron {
  /// A place on the grid. Columns run along x and stand side by side in y.
  int x = 0;
  int y = 0;
  int z = 0;
  bool inhibitory = false;
  /// A steady current. Alone, it would hold the neuron at this many mV.
  float background = 0;

  bool operator==(const Neuron&) const = default;
};

/// Wired once, at random, and never trained. Delays are whole time steps.
struct Circuit {
  std::vector<Neuron> neurons;
  /// Both lists are in order of source, then target.
  std::vector<Synapse> synapses;
  std::vector<Synapse> inputSynapses;
  int channels = 1;
  double timeStep = 0.5;

  int size() const { return static_cast<int>(neurons.size()); }
};

Circuit buildCircuit(const CircuitOptions& options, const Progress& progress = {});

}  // namespace shoal::lsm
