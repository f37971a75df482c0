#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "engine/lsm/liquid/activity.hpp"
#include "engine/lsm/liquid/circuit.hpp"
#include "engine/lsm/state.hpp"

namespace shoal::lsm {

inline constexpr int mostReadNeurons = 2160;

enum class ReservoirKind {
  liquid,
  echoState,
  /// The liquid with a connection range of 0: the same neurons and input synapses, and no synapse between neurons.
  unconnected,
  /// No liquid: the input itself, through the 30 ms filter.
  filter,
  /// No liquid: the input through filters of 10, 30, 100, 300 and 1000 ms.
  filterBank,
};

struct ReservoirOptions {
  ReservoirKind kind = ReservoirKind::liquid;
  CircuitOptions circuit;
  /// Readouts see at most this many neurons, as the cost of fitting them grows with the square.
  int readLimit = 540;

  bool operator==(const ReservoirOptions&) const = default;
};

/// The neurons that readouts see, in order: all of them, or a random choice of `readLimit`.
/// `filterSpikes(run.spikes, sampling, readNeurons(options))` gives their states from a run that is already there.
std::vector<int> readNeurons(const ReservoirOptions& options);

/// Anything that turns a stream of input into a state that a readout can read. It is never trained.
class Reservoir {
 public:
  virtual ~Reservoir() = default;

  /// Runs from a fresh start. `trial` seeds a liquid's starting voltages.
  virtual States observe(const SpikeTrains& input, Seed trial, const Sampling& sampling, const Progress& progress) = 0;
  /// The number of columns in a state.
  virtual int width() const = 0;
  /// Over everything observed so far, if this reservoir spikes.
  virtual std::optional<Activity> activity() const { return {}; }
};

std::unique_ptr<Reservoir> makeReservoir(const ReservoirOptions& options, const Progress& progress = {});

}  // namespace shoal::lsm
