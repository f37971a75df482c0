#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include <doctest/doctest.h>

#include "engine/core/error.hpp"
#include "engine/lsm/liquid/activity.hpp"
#include "engine/lsm/liquid/probe.hpp"
#include "engine/lsm/state.hpp"

namespace shoal::lsm {
namespace {

using doctest::Approx;
using doctest::Contains;

SpikeTrains randomInput(int channels, double duration, Seed seed = 1) {
  Random random(seed);
  return poissonTrains(channels, duration, 20, random);
}

/// The model as it is printed: doubles, the library's exp, and a search of every synapse for every spike.
/// A voltage within rounding of the threshold may go either way, and goes the way it did in `run`.
std::vector<Spike> naiveSpikes(const Circuit& circuit, const SpikeTrains& input, const Run& run) {
  struct Memory {
    double u, r, time;
  };
  const double h = circuit.timeStep, am = std::exp(-h / 30), ae = std::exp(-h / 3), ai = std::exp(-h / 6);
  std::vector<double> v(run.startVoltages.begin(), run.startVoltages.end()), ie(v.size()), ii(v.size()),
      restsUntil(v.size());
  std::map<const Synapse*, Memory> memories;
  std::multimap<long, std::pair<int, double>> due;
  const auto send = [&](const std::vector<Synapse>& synapses, int source, long step) {
    for (const Synapse& s : synapses) {
      if (s.source != source) continue;
      Memory now{s.use, 1, step * h};
      if (s.depression > 0 && memories.contains(&s)) {
        const auto [u, r, time] = memories[&s];
        now.r = 1 + (r * (1 - u) - 1) * std::exp((time - now.time) / s.depression);
        now.u = s.use + u * (1 - s.use) * std::exp((time - now.time) / s.facilitation);
      }
      memories[&s] = now;
      due.insert({step + std::lround(s.delay / h), {s.target, s.weight * now.u * now.r}});
    }
  };
  for (const Spike& spike : input.spikes) send(circuit.inputSynapses, spike.channel, static_cast<long>(spike.time / h));
  std::vector<Spike> spikes;
  for (long step = 0; step < std::lround(input.duration / h); ++step) {
    for (int n = 0; n < circuit.size(); ++n) {
      const Neuron& neuron = circuit.neurons[n];
      if (step * h > restsUntil[n] - h / 2) {
        v[n] = am * v[n] + (1 - am) * neuron.background + 3.0 / 27 * (am - ae) * ie[n] + 6.0 / 24 * (am - ai) * ii[n];
      }
      ie[n] *= ae;
      ii[n] *= ai;
      const bool close = std::abs(v[n] - 15) < 1e-3;
      if (close ? !std::ranges::contains(run.spikes.spikes, Spike{step * h, n}) : v[n] < 15) continue;
      v[n] = 13.5;
      restsUntil[n] = step * h + (neuron.inhibitory ? 2 : 3);
      spikes.push_back({step * h, n});
      send(circuit.synapses, n, step);
    }
    for (auto [arrival, end] = due.equal_range(step); arrival != end; ++arrival) {
      const auto [target, current] = arrival->second;
      (current < 0 ? ii : ie)[target] += current;
    }
  }
  return spikes;
}

}  // namespace

TEST_CASE("liquid: decay is the exponential") {
  for (int step = 0; step < 600; ++step) CHECK(decay(step * 0.1) / std::exp(-step * 0.1) == Approx(1).epsilon(1e-8));
}

TEST_CASE("liquid: dynamic synapses release the reference amounts") {
  const std::array<std::pair<Synapse, std::array<double, 5>>, 4> cases{{
      {{0, 0, 1, 0, 0.5, 1100, 50}, {0.5, 0.309138, 0.151034, 0.083930, 0.058368}},
      {{0, 0, 1, 0, 0.05F, 125, 1200}, {0.05, 0.092359, 0.125512, 0.150302, 0.168541}},
      {{0, 0, 1, 0, 0.25, 700, 20}, {0.25, 0.203617, 0.158125, 0.126401, 0.104702}},
      {{0, 0, 1, 0, 0.32F, 144, 60}, {0.32, 0.320823, 0.271483, 0.241181, 0.227063}},
  }};
  for (const auto& [synapse, amounts] : cases) {
    Resources resources;
    for (const double amount : amounts) CHECK(std::abs(release(synapse, resources, 50) - amount) < 1e-6);
  }
}

TEST_CASE("liquid: a neuron follows its closed form") {
  SUBCASE("a steady current fires it regularly") {
    const Probe probe = benchNeuron({1, 100}, {.background = 20});
    const double rise = 30 * std::log((20 - 13.5) / (20 - 15));
    REQUIRE(probe.spikeTimes.size() == 9);
    CHECK(std::abs(probe.spikeTimes[0] - rise) < 0.1);
    CHECK(std::abs(probe.spikeTimes[8] - probe.spikeTimes[7] - (rise + 3)) < 0.1);
  }
  SUBCASE("one arrival gives a difference of exponentials") {
    for (const auto [weight, tau] : {std::pair{10.0, 3.0}, {-10.0, 6.0}}) {
      const Probe probe = benchNeuron({1, 50, {{0, 0}}}, {.weights = {weight}});
      for (int step = 0; step < 500; step += 7) {
        const double rise = weight * tau / (30 - tau) * (std::exp(-step * 0.1 / 30) - std::exp(-step * 0.1 / tau));
        CHECK(probe.voltage[step] == Approx(13.5 + rise).epsilon(2e-5));
      }
    }
  }
  SUBCASE("spikes close together fire it, and the same spikes far apart do not") {
    CHECK(benchNeuron({1, 200, {{10, 0}, {12, 0}}}).spikeTimes.size() == 1);
    CHECK(benchNeuron({1, 200, {{10, 0}, {110, 0}}}).spikeTimes.empty());
  }
  SUBCASE("a faded current is exactly zero") { CHECK(benchNeuron({1, 150, {{0, 0}}}).excitation.back() == 0); }
}

TEST_CASE("liquid: the simulation fires the spikes of a naive one") {
  for (const CircuitOptions& options : {CircuitOptions{.channels = 2, .timeStep = 0.1},
                                        {.neurons = 150, .channels = 2, .inputStyle = InputStyle::memory, .seed = 1},
                                        {.dynamicSynapses = false, .channels = 2, .inputStyle = InputStyle::speech}}) {
    const Circuit circuit = buildCircuit(options);
    const SpikeTrains input = randomInput(2, 200);
    Simulator simulator(circuit);
    simulator.run(randomInput(2, 100, 2), startVoltages(circuit, 9));  // Must leave nothing behind.
    const Run run = simulator.run(input, startVoltages(circuit, 3));
    CHECK(run.spikes.spikes.size() > 50);
    CHECK(run.spikes.spikes == naiveSpikes(circuit, input, run));
  }
}

TEST_CASE("liquid: a probe replays a neuron, and its arrivals add up to each spike") {
  const Circuit circuit = buildCircuit({.channels = 4});
  const SpikeTrains input = randomInput(4, 300);
  const Run run = simulate(circuit, input);
  int explained = 0;
  for (int neuron = 0; neuron < circuit.size(); neuron += 6) {
    const Probe probe = probeNeuron(circuit, input, run, neuron);
    std::vector<double> times;
    for (const Spike& spike : run.spikes.spikes) {
      if (spike.channel == neuron) times.push_back(spike.time);
    }
    REQUIRE(probe.spikeTimes == times);
    for (int spike = 0; spike < std::ssize(times); ++spike, ++explained) {
      const FiringCause cause = explainSpike(probe, spike);
      CHECK(cause.unaided + cause.excitation + cause.inhibition == Approx(cause.voltage).epsilon(1e-5));
      const Contribution& most = cause.contributions.at(0);
      CHECK(most.share * cause.excitation == Approx(most.voltage));
      CHECK((most.arrival.fromInput ? circuit.inputSynapses : circuit.synapses)[most.arrival.synapse].target == neuron);
    }
  }
  CHECK(explained > 30);
}

TEST_CASE("liquid: synapses are as many as the rule expects") {
  for (const CircuitOptions& options : {CircuitOptions{.range = 4}, {.neurons = 200, .range = 2.5}}) {
    const Circuit circuit = buildCircuit(options);
    std::array<double, 4> expected{}, found{};
    const auto type = [](const Neuron& a, const Neuron& b) { return 2 * a.inhibitory + b.inhibitory; };
    for (const Neuron& a : circuit.neurons) {
      for (const Neuron& b : circuit.neurons) {
        const double apart = std::hypot(a.x - b.x, a.y - b.y, a.z - b.z) / options.range;
        if (&a != &b) expected[type(a, b)] += std::array{0.3, 0.2, 0.4, 0.1}[type(a, b)] * std::exp(-apart * apart);
      }
    }
    for (const Synapse& s : circuit.synapses) ++found[type(circuit.neurons[s.source], circuit.neurons[s.target])];
    for (int kind = 0; kind < 4; ++kind) CHECK(std::abs(found[kind] - expected[kind]) < 3 * std::sqrt(expected[kind]));
    CHECK(std::ranges::count(circuit.neurons, true, &Neuron::inhibitory) == options.neurons / 5);
  }
}

TEST_CASE("liquid: each switch changes only its own part of the wiring") {
  const Circuit paper = buildCircuit({});
  CHECK((paper.neurons.back().x == 14 && paper.neurons.back().y == 2 && paper.neurons.back().z == 2));
  const Circuit unconnected = buildCircuit({.range = 0});
  CHECK(unconnected.synapses.empty());
  CHECK(unconnected.inputSynapses == paper.inputSynapses);
  std::vector<Synapse> forward = paper.synapses;
  std::erase_if(forward, [](const Synapse& s) { return s.source > s.target; });
  CHECK(buildCircuit({.loops = false}).synapses == forward);
  CHECK(std::ranges::all_of(buildCircuit({.neurons = 540, .columns = 4}).synapses,
                            [](const Synapse& s) { return s.source / 135 == s.target / 135 && s.source != s.target; }));
}

TEST_CASE("liquid: the presets are silent, useful and saturated") {
  for (const auto [preset, health] : {std::pair{Preset::silent, Health::silent},
                                      {Preset::useful, Health::useful},
                                      {Preset::runaway, Health::saturated}}) {
    const Activity activity = diagnose(simulate(buildCircuit(withPreset({}, preset)), randomInput(1, 400)).spikes);
    CHECK(activity.health == health);
    CHECK(activity.advice.empty() == (health == Health::useful));
  }
}

TEST_CASE("liquid: the state is a sum of fading spikes") {
  const std::vector times{0.0, 10.0, 25.0, 100.0};
  const std::vector chosen{2};
  const States states = filterSpikes({3, 100, {{10, 2}, {15, 0}, {20, 2}}}, {times, true}, chosen);
  CHECK(states.state[0][0] == 0);
  CHECK(states.state[1][0] == 1);
  CHECK(states.state[2][0] == Approx(std::exp(-15.0 / 30) + std::exp(-5.0 / 30)));
  CHECK(states.average[3][0] == Approx(30 * (2 - std::exp(-90.0 / 30) - std::exp(-80.0 / 30)) / 100));
}

TEST_CASE("liquid: bad circuits and inputs are refused") {
  CHECK_THROWS_WITH_AS(buildCircuit({.neurons = 10'001}), Contains("number of neurons"), InputError);
  CHECK_THROWS_WITH_AS(buildCircuit({.neurons = 541, .columns = 2}), Contains("divided equally"), InputError);
  CHECK_THROWS_WITH_AS(buildCircuit({.range = std::nan("")}), Contains("connection range"), InputError);
  const Circuit circuit = buildCircuit({});
  CHECK_THROWS_WITH_AS(simulate(circuit, {2, 10}), Contains("wired for 1"), InputError);
  CHECK_THROWS_WITH_AS(simulate(circuit, {1, 10, {{5, 0}, {4, 0}}}), Contains("in order"), InputError);
  CHECK_THROWS_WITH_AS(simulate(circuit, {1, 10, {{5, 1}}}), Contains("channel"), InputError);
  CHECK_THROWS_WITH_AS(probeNeuron(circuit, {1, 10}, {{14}, {1, 10}}, 0), Contains("another liquid"), InputError);
  CHECK_THROWS_WITH_AS(explainSpike(benchNeuron({1, 10}), 0), Contains("never fired"), InputError);
}

}  // namespace shoal::lsm
