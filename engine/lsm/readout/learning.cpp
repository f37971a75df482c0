#include "engine/lsm/readout/learning.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "engine/core/sums.hpp"
#include "engine/core/up_to.hpp"
#include "engine/lsm/checks.hpp"
#include "engine/lsm/streams.hpp"

namespace shoal::lsm {
namespace {

/// Centres states and scales them to a length near 1, so that one learning rate suits every reservoir.
/// A last, constant column stands in for the bias.
class Standardiser {
 public:
  explicit Standardiser(const Points& states) : moments_(momentsOf(states)) {
    // The pooled part keeps a neuron that hardly ever fires from being blown up.
    for (const double variance : moments_.variances) {
      scales_.push_back(1 / std::sqrt(states.dims * (variance + 0.1 * moments_.pooledVariance)));
    }
  }

  void standardise(Point state, std::span<double> result) const {
    for (std::size_t column = 0; column < state.size(); ++column) {
      result[column] = (state[column] - moments_.means[column]) * scales_[column];
    }
    result.back() = constantInput;
  }

  /// Gives the readout the weights that do to raw states what `weights` do to standardised ones.
  void unfold(const Points& weights, Readout& readout) const {
    readout.weights = Points::zeros(weights.size(), weights.dims - 1);
    readout.biases.resize(weights.size());
    for (int unit = 0; unit < weights.size(); ++unit) {
      std::ranges::transform(weights[unit], scales_, readout.weights[unit].begin(), std::multiplies{});
      readout.biases[unit] = constantInput * weights[unit].back() - dot(readout.weights[unit], moments_.means);
    }
  }

 private:
  static constexpr double constantInput = 0.5;
  Moments moments_;
  std::vector<double> scales_;
};

/// For the first epoch. A pool needs small steps to place its perceptrons finely along a quantity, and can afford
/// them when there are many rows.
double learningRate(ReadoutKind kind, bool isClass, int rows) {
  if (kind == ReadoutKind::softmax) return isClass ? 1.5 : 0.2;
  return isClass ? 0.03 : 0.25 / std::sqrt(rows);
}

/// Which way a perceptron moves along the input. If the pool's vote is off, those on the wrong side move. The others
/// move only if their sum is so near 0 that a little noise would flip them.
double pDeltaRule(double error, double sum, bool isClass) {
  const double tolerance = isClass ? 0.5 : 0.08;
  constexpr double margin = 0.02;
  const double side = sum >= 0 ? 1 : -1;
  if (side * error < -tolerance) return -side;
  return std::abs(sum) < margin ? side / 2 : 0;
}

void normaliseRows(Points& weights) {
  for (int unit = 0; unit < weights.size(); ++unit) {
    const double scale = 1 / std::sqrt(dot(weights[unit], weights[unit]));
    for (double& weight : weights[unit]) weight *= scale;
  }
}

void setOutputRanges(Readout& readout, const Points& wanted) {
  for (int output = 0; output < wanted.dims; ++output) {
    double low = wanted[0][output], high = low;
    for (int row = 1; row < wanted.size(); ++row) {
      low = std::min(low, wanted[row][output]);
      high = std::max(high, wanted[row][output]);
    }
    readout.low.push_back(low);
    readout.high.push_back(high);
  }
}

/// Answers one standardised state, and then learns from the mistake.
void learnRow(const Readout& readout, Points& weights, Point input, Point wanted, double rate, std::span<double> sums,
              std::span<double> outputs) {
  const int units = weights.size();
  for (int unit = 0; unit < units; ++unit) sums[unit] = dot(weights[unit], input);
  activate(readout, sums, outputs);

  const bool isClass = readout.target.isClass();
  const int poolSize = units / static_cast<int>(outputs.size());
  // An unusually long input would overshoot.
  const double damping = rate / std::max(1.0, dot(input, input));
  for (int unit = 0; unit < units; ++unit) {
    const int output = unit / poolSize;
    const double range = readout.high[output] - readout.low[output];
    // On a scale of -1 to 1.
    const double error = 2 * (wanted[output] - outputs[output]) / (range > 0 ? range : 1);
    const double step =
        damping * (readout.kind == ReadoutKind::pDelta ? pDeltaRule(error, sums[unit], isClass) : error);
    if (step == 0) continue;
    const std::span<double> row = weights[unit];
    for (std::size_t column = 0; column < row.size(); ++column) row[column] += step * input[column];
  }
}

}  // namespace

Readout learnByEpochs(const Target& target, Lesson training, Lesson heldOut, const ReadoutOptions& options,
                      const Progress& progress) {
  requireWithin(options.epochs, 1, 1000, "The number of epochs");
  requireWithin(options.poolSize, 1, 201, "The number of perceptrons in a pool");
  const bool pooled = options.kind == ReadoutKind::pDelta;
  const int rows = training.states.size();
  Readout readout{.kind = options.kind, .feature = options.feature, .target = target};
  setOutputRanges(readout, training.wanted);
  const Standardiser standardiser(training.states);

  Random random(options.seed, stream::learning);
  Points weights = Points::zeros(target.outputs() * (pooled ? options.poolSize : 1), training.states.dims + 1);
  if (pooled) std::ranges::generate(weights.values, [&] { return random.uniform(-1, 1); });

  std::vector<int> order = upTo(rows);
  std::vector<double> input(weights.dims), sums(weights.size());
  Points outputs = Points::zeros(rows, target.outputs());
  for (int epoch = 0; epoch < options.epochs; ++epoch) {
    const Progress pass = progress.part(1.0 * epoch / options.epochs, (epoch + 1.0) / options.epochs);
    const double rate = learningRate(options.kind, target.isClass(), rows) / std::sqrt(epoch + 1);
    random.shuffle(order);
    for (int done = 0; done < rows; ++done) {
      if (done % 32 == 0) {
        pass.report(0.9 * done / rows);
        // The margin means something only while each perceptron's weights keep their length.
        if (pooled) normaliseRows(weights);
      }
      const int row = order[done];
      standardiser.standardise(training.states[row], input);
      learnRow(readout, weights, input, training.wanted[row], rate, sums, outputs[row]);
    }
    standardiser.unfold(weights, readout);
    readout.score = scoreOutputs(target, applyReadout(readout, heldOut.states, pass.part(0.9, 1)), heldOut.wanted);
    readout.history.push_back({scoreOutputs(target, outputs, training.wanted).value, readout.score.value});
  }
  return readout;
}

}  // namespace shoal::lsm
