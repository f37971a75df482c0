#pragma once

#include <cstdint>

/// Each random choice has a stream of its own, so that changing one option leaves the other choices as they were.
namespace shoal::lsm::stream {

enum : std::uint32_t {
  neurons = 1,
  synapses,
  inputSynapses,
  readNeurons,
  startVoltages,
  echoState,
  templates,
  trainingTrials,
  testTrials,
  examples,
  learning,
};

}  // namespace shoal::lsm::stream
