#include "engine/lsm/training.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include <doctest/doctest.h>

#include "engine/core/error.hpp"
#include "engine/lsm/analyses.hpp"
#include "engine/lsm/readout/ridge.hpp"
#include "engine/lsm/tasks/gestures.hpp"
#include "engine/lsm/tasks/patterns.hpp"
#include "engine/lsm/tasks/tracking.hpp"

namespace shoal::lsm {
namespace {

/// Three states around 5. The answers are a class that a plane decides, and a noisy linear quantity.
Samples planeSamples(int rows, Seed seed) {
  Random random(seed);
  Samples samples{{{{}, 3}}, {{}, 2}};
  for (int row = 0; row < rows; ++row) {
    std::array<double, 3> state{};
    for (double& value : state) value = random.normal(5, 2);
    samples.states.state.append(state);
    samples.answers.append(
        std::array{state[0] > state[1] ? 1.0 : 0.0, 40 + state[0] - 2 * state[2] + random.normal(0, 0.3)});
  }
  return samples;
}

/// Ridge by coordinate descent on the first `rows` rows: the weights, and last the intercept.
std::vector<double> descendedRidge(const Points& x, const Points& y, int rows, double penalty) {
  std::vector<double> weights(x.dims + 1), residuals(y.values.begin(), y.values.begin() + rows);
  for (int pass = 0; pass < 300; ++pass) {
    for (int column = 0; column <= x.dims; ++column) {
      const auto input = [&](int row) { return column < x.dims ? x[row][column] : 1; };
      double curvature = column < x.dims ? penalty * rows : 0;
      double slope = -curvature * weights[column];
      for (int row = 0; row < rows; ++row) {
        slope += input(row) * residuals[row];
        curvature += input(row) * input(row);
      }
      weights[column] += slope / curvature;
      for (int row = 0; row < rows; ++row) residuals[row] -= input(row) * slope / curvature;
    }
  }
  return weights;
}

}  // namespace

TEST_CASE("readout: ridge finds the penalty and the weights that coordinate descent does") {
  Random random(3);
  Points x = Points::zeros(30, 6), y = Points::zeros(30, 1);
  for (double& value : x.values) value = random.normal(0.5, 2);
  for (int row = 0; row < 30; ++row) y.values[row] = random.normal(3 + x[row][0] - x[row][4], 3);
  double variance = 0;
  for (int column = 0; column < 6; ++column) {
    double mean = 0;
    for (int row = 0; row < 30; ++row) mean += x[row][column] / 30;
    for (int row = 0; row < 30; ++row) variance += std::pow(x[row][column] - mean, 2) / 180;
  }
  std::pair best{1e300, 0.0};
  for (int halves = -12; halves <= 2; ++halves) {
    const double penalty = std::pow(10, halves / 2.0);
    const std::vector<double> weights = descendedRidge(x, y, 24, penalty * variance);
    double error = 0;
    for (int row = 24; row < 30; ++row) {
      error +=
          std::pow(std::inner_product(x[row].begin(), x[row].end(), weights.begin(), weights[6]) - y.values[row], 2);
    }
    best = std::min(best, {error, penalty});
  }
  const RidgeFit fit = fitRidge(x, {y})[0];
  CHECK(fit.penalty / best.second == doctest::Approx(1));
  const std::vector<double> weights = descendedRidge(x, y, 30, best.second * variance);
  for (int column = 0; column < 6; ++column)
    CHECK(fit.weights[0][column] == doctest::Approx(weights[column]).epsilon(1e-9));
  CHECK(fit.biases[0] == doctest::Approx(weights[6]).epsilon(1e-9));
}

TEST_CASE("readout: ridge can use a trace ten thousand times fainter than the rest") {
  Random random(4);
  Points x = Points::zeros(200, 2), y = Points::zeros(200, 1);
  for (int row = 0; row < 200; ++row) {
    y.values[row] = row % 2;
    x[row][0] = random.normal();
    x[row][1] = 1e-4 * y.values[row];
  }
  CHECK(fitRidge(x, {y})[0].weights[0][1] == doctest::Approx(1e4).epsilon(0.05));
}

TEST_CASE("readout: scores are the textbook's") {
  const Score classes = scoreOutputs({"", {"a", "b"}}, {{0.9, 0.1, 0.6, 0.4, 0, 1}}, {{1, 0, 0, 1, 0, 1}});
  CHECK(classes.value == doctest::Approx(2.0 / 3));
  CHECK(classes.confusion == std::vector{1, 0, 1, 1});
  CHECK(scoreOutputs({}, {{1, 2, 3}, 1}, {{1, 3, 2}, 1}).value == doctest::Approx(0.5));
  CHECK(scoreOutputs({}, {{0.1, 0.1, 0.1}, 1}, {{1, 3, 2}, 1}).value == 0);
  CHECK(scoreOutputs({.dims = 2}, {{3, 4, 1, 1}}, {{0, 0, 1, 1}}).value == doctest::Approx(std::sqrt(12.5)));
}

TEST_CASE("readout: every kind learns a class and a quantity, from the training rows alone") {
  const Collected collected{{}, {{"side", {"no", "yes"}}, {"height"}}, planeSamples(200, 1), planeSamples(100, 2)};
  Collected otherTest = collected;
  otherTest.test = planeSamples(10, 3);
  for (const ReadoutKind kind : {ReadoutKind::ridge, ReadoutKind::softmax, ReadoutKind::pDelta}) {
    CAPTURE(kind);
    const std::vector<Readout> readouts = fitReadouts(collected, {.kind = kind, .epochs = 15});
    CHECK(readouts[0].score.value > 0.93);
    // A pool can answer only in steps of one vote.
    const bool coarse = kind == ReadoutKind::pDelta;
    CHECK(readouts[1].score.value > (coarse ? 0.85 : 0.99));
    CHECK(applyReadout(readouts[1], {{6, 5, 4}, 3}).values[0] == doctest::Approx(38).epsilon(coarse ? 0.1 : 0.01));
    CHECK(fitReadouts(otherTest, {.kind = kind, .epochs = 15})[1].weights == readouts[1].weights);
    if (kind == ReadoutKind::ridge) continue;
    const std::vector<Epoch>& history = readouts[1].history;
    CHECK(history.at(14).training > history[0].training);
    CHECK(fitReadouts(collected, {.kind = kind, .epochs = 2})[1].score.value == history[1].heldOut);
  }
}

TEST_CASE("training: a liquid and an echo state network tell two patterns apart, and a silent liquid cannot") {
  const PatternOptions options{.segmentLength = 120, .training = 40, .test = 30};
  const Task task = patternTask(options);
  for (const ReservoirKind kind : {ReservoirKind::liquid, ReservoirKind::echoState}) {
    const ReservoirOptions reservoir{kind, task.circuit, 50};
    const Readout readout = fitReadouts(collectStates(task, reservoir))[0];
    CHECK(readout.score.value > 0.9);
    CHECK(readout.weights.dims == 50);
    for (const int choice : {0, 1}) {
      const States seen =
          makeReservoir(reservoir)->observe(patternOf(options, std::array{choice}), 999, {std::array{120.0}}, {});
      CHECK(winner(applyReadout(readout, seen.state)[0]) == choice);
    }
  }
  std::vector<double> reports;
  const auto trained = trainBesideBaselines(task, {.circuit = withPreset(task.circuit, Preset::silent)}, {},
                                            Progress([&](double done) { reports.push_back(std::round(done * 1e6)); }));
  CHECK(trained[0].activity->health == Health::silent);
  CHECK(trained[0].readouts[0].score.value < 0.7);
  CHECK(trained.at(3).reservoir.kind == ReservoirKind::filterBank);
  CHECK(trained[3].readouts[0].score.value > 0.9);
  CHECK(std::ranges::is_sorted(reports));
  CHECK(reports.back() == 1e6);
}

TEST_CASE("tasks: the function targets count the spikes") {
  const SpikeTrains input{4, 300, {{60, 1}, {150, 3}, {175, 1}, {185, 0}, {188, 2}, {198, 0}, {201, 2}}};
  const std::vector expected{50.0, 50.0 / 3, 25.0 / 3, 10.0, 2.0, 2500.0 / 3, 100.0 / 3};
  const Points answers = functionAnswers(input, std::array{200.0});
  for (int target = 0; target < 7; ++target) CHECK(answers[0][target] == doctest::Approx(expected[target]));
}

TEST_CASE("tasks: sensors fire by their distance from the object, however far its path goes on") {
  std::vector<Waypoint> path{{0, 2, 5}, {2000, 2, 5}};
  const std::vector<Spike> spikes = sensorSpikes(path, 1).spikes;
  CHECK(std::abs(std::ranges::count(spikes, 42, &Spike::channel) - 400) < 60);
  CHECK(std::abs(std::ranges::count(spikes, 44, &Spike::channel) - 400 * std::exp(-2)) < 22);
  path.push_back({2100, 6, 1});
  CHECK(std::ranges::starts_with(sensorSpikes(path, 1).spikes, spikes));
  CHECK(positionAt(path, 2025).x == 3);
}

TEST_CASE("tasks: a gesture's spikes follow its direction, whatever its place, size and pace") {
  const SpikeTrains rightwards = gestureSpikes({{0, 0, 1, 0}});
  CHECK(std::abs(std::ranges::count(rightwards.spikes, 0, &Spike::channel) - 45) <= 1);
  CHECK(std::ranges::count(rightwards.spikes, 4, &Spike::channel) == 0);
  CHECK(gestureSpikes({{100, 7, 100, 7, 132, 7, 356, 7}}) == rightwards);
}

TEST_CASE("tasks: held-out examples have no part in training") {
  std::vector<Gesture> gestures = exampleGestures(3);
  gestures.resize(6);
  CHECK(gestureTask(gestures).test.size() == 2);
  gestures[0].heldOut = true;
  const Task task = gestureTask(gestures);
  gestures[0].stroke = {{0, 0, 1, 1}};
  CHECK(task.training.size() == 150);
  CHECK(std::ranges::equal(task.training, gestureTask(gestures).training, {}, &Trial::input, &Trial::input));
}

TEST_CASE("analyses: different inputs separate, and an early difference fades") {
  for (const ReservoirKind kind : {ReservoirKind::liquid, ReservoirKind::echoState}) {
    CHECK(runTwins({kind}, {.duration = 100, .jitter = 0, .pairs = 1}).stateDistance.back() == 0);
    const Twins early = runTwins({kind}, {.duration = 900, .differUntil = 100, .pairs = 3});
    CHECK(early.stateDistance[20] > 0.5);
    CHECK(early.stateDistance.back() < early.stateDistance[20] / 3);
    CHECK(early.inputDistance.back() < 1e-6);
  }
}

TEST_CASE("training: what cannot be learned is refused with advice") {
  using doctest::Contains;
  std::vector<Gesture> gestures = exampleGestures(3);
  gestures.resize(4);
  CHECK_THROWS_WITH_AS(gestureTask(gestures), Contains("\"tick\" has too few examples. Add 2 more"), InputError);
  gestures.resize(3);
  CHECK_THROWS_WITH_AS(gestureTask(gestures), Contains("second class"), InputError);
  CHECK_THROWS_WITH_AS(gestureTask({}), Contains("no examples"), InputError);
  CHECK_THROWS_WITH_AS(gestureSpikes({{1, 1, 1, 1}}), Contains("only a dot"), InputError);
  CHECK_THROWS_WITH_AS(patternTask({.training = 2}), Contains("too few"), InputError);
  CHECK_THROWS_WITH_AS(functionTask({.test = 0}), Contains("Hold out"), InputError);

  Task task = patternTask({.training = 4, .test = 1});
  for (Trial& trial : task.training) trial.answers.values = {1};
  const Collected collected = collectStates(task, {ReservoirKind::filter, task.circuit});
  CHECK_THROWS_WITH_AS(fitReadouts(collected), Contains("another class"), InputError);
  CHECK_THROWS_WITH_AS(fitReadouts(collected, {.feature = Feature::average}), Contains("no averages"), InputError);
  task.test[0].answers.values = {2};
  CHECK_THROWS_WITH_AS(collectStates(task, {}), Contains("cannot be an answer"), InputError);
}

}  // namespace shoal::lsm
