#include "engine/lsm/analyses.hpp"

#include "engine/core/distance.hpp"
#include "engine/lsm/checks.hpp"
#include "engine/lsm/streams.hpp"

namespace shoal::lsm {
namespace {

SpikeTrains twinOf(const SpikeTrains& first, const TwinOptions& options, Random& random) {
  SpikeTrains twin = options.jitter ? jittered(first, *options.jitter, random)
                                    : poissonTrains(first.channels, first.duration, options.rate, random);
  std::erase_if(twin.spikes, [&](const Spike& spike) { return spike.time >= options.differUntil; });
  for (const Spike& spike : first.spikes) {
    if (spike.time >= options.differUntil) twin.spikes.push_back(spike);
  }
  return twin;
}

void addShare(std::vector<double>& means, const std::vector<double>& values, int count) {
  means.resize(values.size());
  for (std::size_t index = 0; index < values.size(); ++index) means[index] += values[index] / count;
}

}  // namespace

std::vector<double> stateDistances(const Points& first, const Points& second) {
  if (first.dims != second.dims || first.size() != second.size()) {
    refuse("Two runs can be compared only at the same times and on the same units.");
  }
  std::vector<double> distances(first.size());
  for (int row = 0; row < first.size(); ++row) distances[row] = distance(first[row], second[row]);
  return distances;
}

Twins runTwins(const ReservoirOptions& reservoir, const TwinOptions& options, const Progress& progress) {
  requireWithin(options.duration, 10, 10'000, "The duration in ms");
  requireWithin(options.differUntil, 0, longestDuration, "The time until which the inputs differ");
  requireWithin(options.pairs, 1, 1000, "The number of pairs");
  const auto running = makeReservoir(reservoir, progress.part(0, 0));
  Random random(options.seed, stream::trainingTrials);
  Twins twins{.times = timesBetween(0, options.duration, 5)};
  const Sampling sampling{twins.times};
  for (int pair = 0; pair < options.pairs; ++pair) {
    const Progress share = progress.part(1.0 * pair / options.pairs, (pair + 1.0) / options.pairs);
    share.report(0);
    const SpikeTrains first = poissonTrains(reservoir.circuit.channels, options.duration, options.rate, random);
    const SpikeTrains second = twinOf(first, options, random);
    const States one = running->observe(first, 2 * pair, sampling, share.part(0, 0.5));
    const States other = running->observe(second, 2 * pair + (options.sameStart ? 0 : 1), sampling, share.part(0.5, 1));
    addShare(twins.stateDistance, stateDistances(one.state, other.state), options.pairs);
    addShare(twins.inputDistance,
             stateDistances(filterSpikes(first, sampling).state, filterSpikes(second, sampling).state), options.pairs);
    if (pair > 0) continue;
    twins.first = first;
    twins.second = second;
  }
  return twins;
}

std::vector<MemoryCurve> memoryCurves(ReservoirOptions reservoir, const FunctionOptions& options,
                                      const Progress& progress) {
  const Task task = recallTask(options, progress.part(0, 0.05));
  reservoir.circuit.channels = task.circuit.channels;
  std::vector<MemoryCurve> curves;
  for (const Trained& trained : trainBesideBaselines(task, reservoir, {}, progress.part(0.05, 1))) {
    MemoryCurve curve{trained.reservoir.kind, timesBetween(0, (recallDelays - 1) * rateInterval, rateInterval)};
    for (const Readout& readout : trained.readouts) {
      curve.recall.push_back(readout.score.value * readout.score.value);
      curve.capacity += curve.recall.back();
    }
    curves.push_back(std::move(curve));
  }
  return curves;
}

std::vector<SweepPoint> sweepRange(const Task& task, const ReservoirOptions& reservoir, const SweepOptions& options,
                                   const Progress& progress) {
  requireWithin(static_cast<double>(options.ranges.size()), 1, 100, "The number of ranges");
  requireWithin(options.circuits, 1, 100, "The number of circuits");
  const double runs = static_cast<double>(options.ranges.size()) * options.circuits;
  int done = 0;
  std::vector<SweepPoint> points;
  for (const double range : options.ranges) {
    SweepPoint point{range, {{}, static_cast<int>(task.targets.size())}};
    ReservoirOptions varied = reservoir;
    varied.circuit.range = range;
    for (int circuit = 0; circuit < options.circuits; ++circuit, ++varied.circuit.seed, ++done) {
      const Progress share = progress.part(done / runs, (done + 1) / runs);
      const Collected collected = collectStates(task, varied, share.part(0, 0.8));
      for (const Readout& readout : fitReadouts(collected, options.readout, share.part(0.8, 1))) {
        point.scores.values.push_back(readout.score.value);
      }
      if (collected.activity) point.rate = point.rate.value_or(0) + collected.activity->rate / options.circuits;
    }
    point.means = momentsOf(point.scores).means;
    points.push_back(std::move(point));
  }
  return points;
}

}  // namespace shoal::lsm
