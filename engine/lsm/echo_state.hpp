#pragma once

#include <span>
#include <vector>

#include "engine/lsm/liquid/circuit.hpp"
#include "engine/lsm/state.hpp"

namespace shoal::lsm {

/// Jaeger's echo state network, on the wiring of a liquid. Its units do not spike: every 5 ms each moves part of the
/// way to the tanh of its summed input. Weights are Gaussian, with a spectral radius near 0.9 times the weight scale.
class EchoStateNetwork {
 public:
  static constexpr double timeStep = 5;

  explicit EchoStateNetwork(const CircuitOptions& options, const Progress& progress = {});

  /// The activity of the chosen units, from -1 to 1, after the last whole step before each time.
  States run(const SpikeTrains& input, const Sampling& sampling, std::span<const int> chosen,
             const Progress& progress = {}) const;

 private:
  struct Link {
    int source;
    int target;
    double weight;
  };

  void advance(std::span<double> activity, std::span<double> drive) const;

  std::vector<Link> links_;
  std::vector<std::vector<Link>> inputLinks_;
  std::vector<double> biases_;
  std::vector<double> leaks_;
};

}  // namespace shoal::lsm
