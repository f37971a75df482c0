#include "engine/lsm/readout/readout.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "engine/core/error.hpp"
#include "engine/core/sums.hpp"
#include "engine/lsm/decay.hpp"

namespace shoal::lsm {
namespace {

void softmax(Point sums, std::span<double> chances) {
  const double largest = std::ranges::max(sums);
  double total = 0;
  for (std::size_t each = 0; each < sums.size(); ++each) {
    chances[each] = decay(largest - sums[each]);
    total += chances[each];
  }
  for (double& chance : chances) chance /= total;
}

double meanVote(Point sums) {
  return 2.0 * std::ranges::count_if(sums, [](double sum) { return sum >= 0; }) / sums.size() - 1;
}

}  // namespace

void requireValid(const Readout& readout) {
  const int outputs = readout.target.outputs();
  const int units = readout.weights.size();
  const bool unitsFit =
      outputs > 0 && units > 0 && (readout.kind == ReadoutKind::pDelta ? units % outputs == 0 : units == outputs);
  const bool rangesFit =
      readout.kind == ReadoutKind::ridge || (std::ssize(readout.low) == outputs && std::ssize(readout.high) == outputs);
  if (!unitsFit || !rangesFit || std::ssize(readout.biases) != units) {
    refuse("This readout's weights do not fit its target. Train it again.");
  }
  requireFinite(readout.weights);
  requireFinite({readout.biases, 1});
}

void activate(const Readout& readout, Point sums, std::span<double> outputs) {
  if (readout.kind == ReadoutKind::ridge) {
    std::ranges::copy(sums, outputs.begin());
  } else if (readout.kind == ReadoutKind::softmax && readout.target.isClass()) {
    softmax(sums, outputs);
  } else {
    const std::size_t poolSize = sums.size() / outputs.size();
    for (std::size_t output = 0; output < outputs.size(); ++output) {
      const Point pool = sums.subspan(output * poolSize, poolSize);
      const double level = readout.kind == ReadoutKind::pDelta ? meanVote(pool) : pool[0];
      outputs[output] = readout.low[output] + (readout.high[output] - readout.low[output]) * (level + 1) / 2;
    }
  }
}

Points applyReadout(const Readout& readout, const Points& states, const Progress& progress) {
  if (states.dims != readout.weights.dims) {
    refuse("This readout was trained on states of {} units, but these have {}. Train it again on this reservoir.",
           readout.weights.dims, states.dims);
  }
  const int rows = states.size();
  Points outputs = Points::zeros(rows, readout.target.outputs());
  std::vector<double> sums(readout.biases.size());
  for (int row = 0; row < rows; ++row) {
    if (row % 64 == 0) progress.report(static_cast<double>(row) / rows);
    for (int unit = 0; unit < std::ssize(sums); ++unit) {
      sums[unit] = readout.biases[unit] + dot(readout.weights[unit], states[row]);
    }
    activate(readout, sums, outputs[row]);
  }
  return outputs;
}

double pooledVariance(double totalVariance, int columns) {
  const double pooled = totalVariance / columns;
  return pooled > 1e-24 ? pooled : 1;
}

Moments momentsOf(const Points& states) {
  const int rows = states.size();
  const int width = states.dims;
  std::vector<double> means(width), variances(width);
  for (int row = 0; row < rows; ++row) {
    const Point state = states[row];
    for (int column = 0; column < width; ++column) means[column] += state[column];
  }
  for (double& mean : means) mean /= rows;
  for (int row = 0; row < rows; ++row) {
    const Point state = states[row];
    for (int column = 0; column < width; ++column) {
      variances[column] += (state[column] - means[column]) * (state[column] - means[column]);
    }
  }
  for (double& variance : variances) variance /= rows;
  const double pooled = pooledVariance(sumOf(variances), width);
  return {std::move(means), std::move(variances), pooled};
}

}  // namespace shoal::lsm
