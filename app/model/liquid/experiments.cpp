#include "app/model/liquid/experiments.hpp"

#include <algorithm>
#include <array>

#include "engine/lsm/analyses.hpp"
#include "engine/lsm/tasks/patterns.hpp"
#include "engine/metrics/pca.hpp"

namespace shoal::lab {
namespace {

void addCurve(Findings& findings, std::string name, const std::vector<double>& heights, double unit = 1) {
  Curve curve{std::move(name), static_cast<int>(findings.curves.size())};
  for (std::size_t index = 0; index < heights.size(); ++index) {
    curve.points.push_back({findings.stops[index], unit > 0 ? heights[index] / unit : 0});
  }
  findings.curves.push_back(std::move(curve));
}

/// A large liquid averages over its own neurons, and needs fewer.
int pairsFor(const lsm::ReservoirOptions& reservoir) { return std::max(3, 4050 / reservoir.circuit.neurons); }

Findings separation(const lsm::ReservoirOptions& reservoir, const Progress& progress) {
  const auto twins = [&](std::optional<double> jitter, int third) {
    return lsm::runTwins(reservoir, {.jitter = jitter, .sameStart = false, .pairs = pairsFor(reservoir)},
                         progress.part(third / 3.0, (third + 1) / 3.0));
  };
  const lsm::Twins unrelated = twins(std::nullopt, 0);
  Findings findings{.stops = unrelated.times, .inputs = {unrelated.first, unrelated.second}};
  addCurve(findings, "Unrelated inputs", unrelated.stateDistance);
  addCurve(findings, "Jittered by 4 ms", twins(4, 1).stateDistance);
  addCurve(findings, "The same input", twins(0, 2).stateDistance);
  return findings;
}

lsm::Twins fadingTwins(const lsm::ReservoirOptions& reservoir, const Progress& progress) {
  return lsm::runTwins(reservoir, {.differUntil = differUntil, .pairs = pairsFor(reservoir)}, progress);
}

/// As a share of the distance when the inputs stop differing.
void addFading(Findings& findings, lsm::ReservoirKind kind, const std::vector<double>& distances) {
  const auto lastDifferent = std::ranges::lower_bound(findings.stops, differUntil) - findings.stops.begin();
  addCurve(findings, nameOf(kind), distances, distances[lastDifferent]);
}

Findings fading(const lsm::ReservoirOptions& reservoir, const Progress& progress) {
  lsm::ReservoirOptions unwired = reservoir;
  unwired.kind = lsm::ReservoirKind::unconnected;
  const lsm::Twins twins = fadingTwins(reservoir, progress.part(0, 0.6));
  Findings findings{.stops = twins.times, .inputs = {twins.first, twins.second}};
  addFading(findings, reservoir.kind, twins.stateDistance);
  addFading(findings, unwired.kind, fadingTwins(unwired, progress.part(0.6, 1)).stateDistance);
  addFading(findings, lsm::ReservoirKind::filter, twins.inputDistance);
  return findings;
}

Findings recall(const lsm::ReservoirOptions& reservoir, const Progress& progress) {
  Findings findings;
  for (const lsm::MemoryCurve& curve : lsm::memoryCurves(reservoir, {}, progress)) {
    findings.stops = curve.delays;
    addCurve(findings, nameOf(curve.kind), curve.recall);
  }
  return findings;
}

Findings statePath(const lsm::ReservoirOptions& reservoir, const Progress& progress) {
  constexpr int trials = 6;
  const lsm::PatternOptions patterns;
  Findings findings{.stops = lsm::timesBetween(0, patterns.segmentLength, 2.5)};
  const auto running = lsm::makeReservoir(reservoir, progress.part(0, 0.2));
  Points states{{}, running->width()};
  Random random(0);
  for (int trial = 0; trial < trials; ++trial) {
    const auto input = lsm::jittered(lsm::patternOf(patterns, std::array{trial % 2}), patterns.jitter, random);
    const Progress share = progress.part(0.2 + 0.1 * trial, 0.3 + 0.1 * trial);
    states.append(running->observe(input, trial, {findings.stops}, share).state.values);
  }
  const Pca components = pca(states, 2, progress.part(0.8, 1));
  findings.varianceShown = components.shares[0] + components.shares[1];
  const Points projected = components.project(states);
  for (int trial = 0, row = 0; trial < trials; ++trial) {
    Curve curve{trial % 2 == 0 ? "Pattern A" : "Pattern B", trial % 2, std::vector<Vec>(findings.stops.size())};
    for (Vec& point : curve.points) {
      point = {projected[row][0], projected[row][1]};
      ++row;
    }
    findings.curves.push_back(std::move(curve));
  }
  return findings;
}

/// The paper's Fig. 6: the third of four segments, which ended 250 ms before the readout is asked. As there, each
/// liquid has patterns of its own, since they sway a score more than the wiring does.
Findings sweep(const lsm::ReservoirOptions& chosen, const Progress& progress) {
  constexpr int segment = 2;
  constexpr int liquids = 8;
  const lsm::SweepOptions ranges{.circuits = 1};
  Findings findings{.stops = ranges.ranges};
  const std::array kinds{chosen.kind, lsm::ReservoirKind::filter, lsm::ReservoirKind::filterBank};
  for (const lsm::ReservoirKind kind : kinds) addCurve(findings, nameOf(kind), std::vector(ranges.ranges.size(), 0.0));

  for (int liquid = 0; liquid < liquids; ++liquid) {
    const Progress share = progress.part(1.0 * liquid / liquids, (liquid + 1.0) / liquids);
    lsm::ReservoirOptions reservoir = chosen;
    reservoir.circuit.seed = chosen.circuit.seed * liquids + liquid;
    lsm::PatternOptions options = lsm::segmentDefaults;
    options.training = 150;
    options.test = 60;
    options.seed = reservoir.circuit.seed;
    const lsm::Task task = lsm::patternTask(options, share.part(0, 0));
    reservoir.circuit.channels = task.circuit.channels;
    const auto points = lsm::sweepRange(task, reservoir, ranges, share);
    for (std::size_t stop = 0; stop < points.size(); ++stop) {
      findings.singles.push_back({points[stop].range, points[stop].means[segment]});
      findings.curves[0].points[stop].y += findings.singles.back().y / liquids;
    }
    for (std::size_t baseline = 1; baseline < kinds.size(); ++baseline) {
      reservoir.kind = kinds[baseline];
      const Progress rest = share.part(1, 1);
      const double score = lsm::fitReadouts(lsm::collectStates(task, reservoir, rest), {}, rest)[segment].score.value;
      for (Vec& point : findings.curves[baseline].points) point.y += score / liquids;
    }
  }
  return findings;
}

std::string adviceFor(const lsm::ReservoirOptions& reservoir, const Progress& progress) {
  Random random(0);
  const auto running = lsm::makeReservoir(reservoir, progress);
  running->observe(lsm::poissonTrains(reservoir.circuit.channels, 250, 20, random), 0, {std::array{0.0}}, progress);
  return running->activity().value_or(lsm::Activity{}).advice;
}

lsm::ReservoirOptions wiredForExperiments(lsm::ReservoirOptions reservoir) {
  reservoir.circuit.channels = lsm::PatternOptions{}.channels;
  return reservoir;
}

}  // namespace

Curve fadingCurve(const lsm::ReservoirOptions& reservoir) {
  const lsm::Twins twins = fadingTwins(wiredForExperiments(reservoir), {});
  Findings findings{.stops = twins.times};
  addFading(findings, reservoir.kind, twins.stateDistance);
  return findings.curves.front();
}

Findings ExperimentRequest::run(const Progress& progress) const {
  static constexpr std::array procedures{+separation, +fading, +recall, +statePath, +sweep};
  const lsm::ReservoirOptions wired = wiredForExperiments(reservoir);
  Findings findings = procedures[std::to_underlying(experiment)](wired, progress.part(0, 0.98));
  findings.experiment = experiment;
  findings.advice = adviceFor(wired, progress.part(0.98, 1));
  return findings;
}

std::string nameOf(lsm::ReservoirKind kind) {
  static constexpr std::array names{"Liquid", "Echo", "Unwired", "No liquid", "Filter bank"};
  return names[std::to_underlying(kind)];
}

}  // namespace shoal::lab
