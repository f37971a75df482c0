#include "engine/lsm/reservoir.hpp"

#include <algorithm>
#include <numeric>

#include "engine/core/up_to.hpp"
#include "engine/lsm/checks.hpp"
#include "engine/lsm/echo_state.hpp"
#include "engine/lsm/liquid/simulation.hpp"
#include "engine/lsm/streams.hpp"

namespace shoal::lsm {
namespace {

class LiquidReservoir final : public Reservoir {
 public:
  LiquidReservoir(const ReservoirOptions& options, const Progress& progress)
      : read_(readNeurons(options)), circuit_(buildCircuit(options.circuit, progress)), simulator_(circuit_) {}

  States observe(const SpikeTrains& input, Seed trial, const Sampling& sampling, const Progress& progress) override {
    const Run run = simulator_.run(input, startVoltages(circuit_, trial), progress.part(0, 0.9));
    meter_.add(run.spikes);
    return filterSpikes(run.spikes, sampling, read_, {stateTime}, progress.part(0.9, 1));
  }
  int width() const override { return static_cast<int>(read_.size()); }
  std::optional<Activity> activity() const override { return meter_.activity(); }

 private:
  std::vector<int> read_;
  Circuit circuit_;
  Simulator simulator_;
  ActivityMeter meter_;
};

class EchoReservoir final : public Reservoir {
 public:
  EchoReservoir(const ReservoirOptions& options, const Progress& progress)
      : read_(readNeurons(options)), channels_(options.circuit.channels), network_(options.circuit, progress) {}

  States observe(const SpikeTrains& input, Seed, const Sampling& sampling, const Progress& progress) override {
    requireInput(input, channels_);
    return network_.run(input, sampling, read_, progress);
  }
  int width() const override { return static_cast<int>(read_.size()); }

 private:
  std::vector<int> read_;
  int channels_;
  EchoStateNetwork network_;
};

class FilterReservoir final : public Reservoir {
 public:
  FilterReservoir(int channels, std::vector<double> timeConstants)
      : channels_(channels), timeConstants_(std::move(timeConstants)) {}

  States observe(const SpikeTrains& input, Seed, const Sampling& sampling, const Progress& progress) override {
    requireInput(input, channels_);
    return filterSpikes(input, sampling, {}, timeConstants_, progress);
  }
  int width() const override { return channels_ * static_cast<int>(timeConstants_.size()); }

 private:
  int channels_;
  std::vector<double> timeConstants_;
};

}  // namespace

std::vector<int> readNeurons(const ReservoirOptions& options) {
  requireValid(options.circuit);
  requireWithin(options.readLimit, 1, mostReadNeurons, "The number of neurons to read");
  std::vector<int> neurons = upTo(options.circuit.neurons);
  Random(options.circuit.seed, stream::readNeurons).shuffle(neurons);
  neurons.resize(std::min(options.readLimit, options.circuit.neurons));
  std::ranges::sort(neurons);
  return neurons;
}

std::unique_ptr<Reservoir> makeReservoir(const ReservoirOptions& options, const Progress& progress) {
  requireValid(options.circuit);
  const int channels = options.circuit.channels;
  switch (options.kind) {
    case ReservoirKind::liquid:
      return std::make_unique<LiquidReservoir>(options, progress);
    case ReservoirKind::echoState:
      return std::make_unique<EchoReservoir>(options, progress);
    case ReservoirKind::unconnected: {
      ReservoirOptions unconnected = options;
      unconnected.circuit.range = 0;
      return std::make_unique<LiquidReservoir>(unconnected, progress);
    }
    case ReservoirKind::filter:
      return std::make_unique<FilterReservoir>(channels, std::vector{stateTime});
    case ReservoirKind::filterBank:
      return std::make_unique<FilterReservoir>(channels, std::vector<double>{10, 30, 100, 300, 1000});
  }
  std::unreachable();
}

}  // namespace shoal::lsm
