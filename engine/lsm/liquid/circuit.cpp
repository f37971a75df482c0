#include "engine/lsm/liquid/circuit.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "engine/core/portable_math.hpp"
#include "engine/core/up_to.hpp"
#include "engine/lsm/checks.hpp"
#include "engine/lsm/spike_trains.hpp"
#include "engine/lsm/streams.hpp"

namespace shoal::lsm {
namespace {

/// The means of the paper's Appendix B.
struct SynapseType {
  double chance, use, depression, facilitation, weight, delay;
};
constexpr double highestChance = 0.4;
constexpr double staticWeightShare = 0.15;

const SynapseType& synapseType(bool fromInhibitory, bool toInhibitory) {
  static constexpr std::array<SynapseType, 4> types{{
      {0.3, 0.50, 1100, 50, 30, 1.5},
      {0.2, 0.05, 125, 1200, 60, 0.8},
      {highestChance, 0.25, 700, 20, -19, 0.8},
      {0.1, 0.32, 144, 60, -19, 0.8},
  }};
  return types[(fromInhibitory ? 2 : 0) + (toInhibitory ? 1 : 0)];
}

struct Cell {
  int x, y, z;
};

/// The grid of one column: 15 x 3 x 3 for 135 neurons, 15 x 6 x 3 for 270, 25 x 20 x 20 for 10,000.
/// Other sizes may leave its far end partly empty.
class ColumnGrid {
 public:
  explicit ColumnGrid(int neurons) : size(neurons), length(neurons <= 15 * 15 * 15 ? 15 : 25) {
    const int section = (size + length - 1) / length;
    const int side = static_cast<int>(std::sqrt(section));
    depth = side;
    while (section % depth != 0) --depth;
    if (2 * depth <= side) depth = side;
    width = (section + depth - 1) / depth;
  }

  Cell cell(int index) const { return {index / (width * depth), index / depth % width, index % depth}; }

  /// The neuron in a cell, or -1.
  int index(Cell cell) const {
    if (cell.x < 0 || cell.y < 0 || cell.y >= width || cell.z < 0 || cell.z >= depth) return -1;
    const int index = (cell.x * width + cell.y) * depth + cell.z;
    return index < size ? index : -1;
  }

  int size, length, width, depth;
};

std::vector<Neuron> placeNeurons(const CircuitOptions& options, const ColumnGrid& grid) {
  constexpr int gapBetweenColumns = 2;
  Random random(options.seed, stream::neurons);
  std::vector<Neuron> neurons;
  std::vector<int> ranks = upTo(grid.size);
  for (int column = 0; column < options.columns; ++column) {
    random.shuffle(ranks);
    for (int index = 0; index < grid.size; ++index) {
      const auto [x, y, z] = grid.cell(index);
      const double raised = random.uniform(14, 14.5);
      neurons.push_back({.x = x,
                         .y = y + column * (grid.width + gapBetweenColumns),
                         .z = z,
                         .inhibitory = ranks[index] < std::round(options.inhibitoryShare * grid.size),
                         .background = static_cast<float>(options.inputStyle == InputStyle::memory ? raised : 13.5)});
    }
  }
  return neurons;
}

/// Gaussian with half the mean as its deviation. A draw out of range is replaced by a uniform one.
float drawAround(double mean, double most, Random& random) {
  const double value = random.normal(mean, mean / 2);
  return static_cast<float>(value > 0 && value <= most ? value : (1 - random.uniform()) * std::min(2 * mean, most));
}

Synapse withDynamics(Synapse synapse, const SynapseType& type, Random& random) {
  synapse.use = drawAround(type.use, 1, random);
  synapse.depression = drawAround(type.depression, longestDuration, random);
  synapse.facilitation = drawAround(type.facilitation, longestDuration, random);
  return synapse;
}

/// The targets of each neuron. All pairs the same offset apart are equally likely candidates, so the gaps between
/// candidates are drawn instead of a number for every pair: the time goes with the synapses, not with the pairs.
std::vector<std::vector<int>> chooseTargets(const CircuitOptions& options, const ColumnGrid& grid,
                                            const std::vector<Neuron>& neurons, Random& random,
                                            const Progress& progress) {
  std::vector<std::vector<int>> targets(neurons.size());
  int count = 0;
  const auto connectAt = [&](Cell offset) {
    const int squaredLength = offset.x * offset.x + offset.y * offset.y + offset.z * offset.z;
    if (squaredLength == 0) return;
    const double chance = highestChance * decay(squaredLength / (options.range * options.range));
    if (chance < 1e-12) return;
    const double meanGap = -1 / portable::log(1 - chance);
    double next = std::floor(random.exponential(meanGap));
    while (next < options.neurons) {
      const int source = static_cast<int>(next);
      next += 1 + std::floor(random.exponential(meanGap));
      const auto [x, y, z] = grid.cell(source % grid.size);
      const int inColumn = grid.index({x + offset.x, y + offset.y, z + offset.z});
      if (inColumn < 0) continue;
      const int target = source - source % grid.size + inColumn;
      const SynapseType& type = synapseType(neurons[source].inhibitory, neurons[target].inhibitory);
      if (!random.chance(type.chance / highestChance)) continue;
      if (++count > mostSynapses) {
        refuse("This liquid would have over {} synapses. Shorten the connection range or use fewer neurons.",
               mostSynapses);
      }
      targets[source].push_back(target);
    }
  };
  for (int x = 1 - grid.length; x < grid.length; ++x) {
    for (int y = 1 - grid.width; y < grid.width; ++y) {
      progress.report((x + grid.length) / (2.0 * grid.length));
      for (int z = 1 - grid.depth; z < grid.depth; ++z) connectAt({x, y, z});
    }
  }
  return targets;
}

std::vector<Synapse> connectNeurons(const CircuitOptions& options, const ColumnGrid& grid,
                                    const std::vector<Neuron>& neurons, const Progress& progress) {
  if (options.range == 0) return {};
  Random random(options.seed, stream::synapses);
  const auto targets = chooseTargets(options, grid, neurons, random, progress.part(0, 0.4));
  const double scale = options.weightScale * (options.dynamicSynapses ? 1 : staticWeightShare);
  std::vector<Synapse> synapses;
  for (int source = 0; source < options.neurons; ++source) {
    progress.report(0.4 + 0.6 * source / options.neurons);
    for (const int target : targets[source]) {
      const SynapseType& type = synapseType(neurons[source].inhibitory, neurons[target].inhibitory);
      const Synapse fixed{.source = source,
                          .target = target,
                          .weight = static_cast<float>(scale * type.weight * random.exponential(1)),
                          .delay = static_cast<float>(std::round(type.delay / options.timeStep) * options.timeStep)};
      // Drawn even when unused, so that the two switches change nothing else.
      const Synapse dynamic = withDynamics(fixed, type, random);
      if (options.loops || source < target) synapses.push_back(options.dynamicSynapses ? dynamic : fixed);
    }
  }
  return synapses;
}

std::vector<Synapse> connectInputs(const CircuitOptions& options, const std::vector<Neuron>& neurons,
                                   const Progress& progress) {
  Random random(options.seed, stream::inputSynapses);
  std::vector<Synapse> synapses;
  for (int channel = 0; channel < options.channels; ++channel) {
    progress.report(static_cast<double>(channel) / options.channels);
    for (int target = 0; target < options.neurons; ++target) {
      if (!random.chance(options.inputShare)) continue;
      const bool inhibitory = neurons[target].inhibitory;
      Synapse synapse{channel, target,
                      static_cast<float>(options.inputScale * random.exponential(inhibitory ? 9 : 18))};
      if (options.inputStyle == InputStyle::speech && random.chance(0.5)) synapse.weight = -synapse.weight;
      if (options.inputStyle == InputStyle::memory) {
        synapse.weight *= 4;
        synapse = withDynamics(synapse, synapseType(false, inhibitory), random);
      }
      synapses.push_back(synapse);
    }
  }
  return synapses;
}

}  // namespace

void requireValid(const CircuitOptions& options) {
  requireWithin(options.neurons, fewestNeurons, mostNeurons, "The number of neurons");
  requireWithin(options.columns, 1, std::floor(1.0 * options.neurons / fewestNeurons), "The number of columns");
  if (options.neurons % options.columns != 0) {
    refuse("{} neurons cannot be divided equally among {} columns.", options.neurons, options.columns);
  }
  requireWithin(options.range, 0, 100, "The connection range");
  requireWithin(options.weightScale, 0, 1000, "The weight scale");
  requireWithin(options.inhibitoryShare, 0, 1, "The inhibitory share");
  requireWithin(options.channels, 1, mostChannels, "The number of input channels");
  requireWithin(options.inputShare, 0, 1, "The input share");
  requireWithin(options.inputScale, 0, 1000, "The input scale");
  requireWithin(options.timeStep, 0.01, 1, "The time step in ms");
}

CircuitOptions withPreset(CircuitOptions options, Preset preset) {
  const CircuitOptions paper;
  const bool runaway = preset == Preset::runaway;
  const bool silent = preset == Preset::silent;
  options.range = paper.range;
  options.loops = true;
  options.dynamicSynapses = !runaway;
  options.inhibitoryShare = runaway ? 0.05 : paper.inhibitoryShare;
  options.weightScale = runaway ? 8 : silent ? 0.1 : 1;
  options.inputScale = silent ? 0.002 : 1;
  return options;
}

Circuit buildCircuit(const CircuitOptions& options, const Progress& progress) {
  requireValid(options);
  const ColumnGrid grid(options.neurons / options.columns);
  Circuit circuit{.neurons = placeNeurons(options, grid), .channels = options.channels, .timeStep = options.timeStep};
  circuit.synapses = connectNeurons(options, grid, circuit.neurons, progress.part(0, 0.9));
  circuit.inputSynapses = connectInputs(options, circuit.neurons, progress.part(0.9, 1));
  return circuit;
}

}  // namespace shoal::lsm
