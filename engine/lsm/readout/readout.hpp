#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/lsm/readout/score.hpp"
#include "engine/lsm/state.hpp"

namespace shoal::lsm {

enum class ReadoutKind {
  /// Penalised least squares, solved at once.
  ridge,
  /// Gradient descent, epoch by epoch. For a quantity there is nothing to normalise, and it is the delta rule.
  softmax,
  /// For each output a pool of perceptrons that vote, trained by the p-delta rule of Auer, Burgsteiner and Maass.
  pDelta,
};

struct ReadoutOptions {
  ReadoutKind kind = ReadoutKind::ridge;
  Feature feature = Feature::state;
  /// Fewer epochs give the very readout that more would have passed through.
  int epochs = 20;
  int poolSize = 25;
  Seed seed = 0;

  bool operator==(const ReadoutOptions&) const = default;
};

/// The scores of one pass through the training rows: on those as they came, and on the held-out rows afterwards.
struct Epoch {
  double training = 0;
  double heldOut = 0;
};

/// The only part that learns. It has no memory: its outputs depend on one state alone.
struct Readout {
  ReadoutKind kind = ReadoutKind::ridge;
  Feature feature = Feature::state;
  Target target;
  /// A row for each output or, pool after pool, for each perceptron. A column for each column of the state.
  Points weights;
  std::vector<double> biases;
  /// For the kinds that learn by epochs: the values of each output that sums or votes of -1 and 1 stand for.
  std::vector<double> low;
  std::vector<double> high;
  /// For ridge: the penalty per training row.
  std::optional<double> penalty;
  std::vector<Epoch> history;
  /// On the held-out trials.
  Score score;
};

void requireValid(const Readout& readout);

/// Turns the weighted sum of each row of `weights` into the outputs.
void activate(const Readout& readout, Point sums, std::span<double> outputs);

/// A row of outputs for each state: a value for each class, or the quantity.
Points applyReadout(const Readout& readout, const Points& states, const Progress& progress = {});

/// The mean of the columns' variances, or 1 if nothing varies.
double pooledVariance(double totalVariance, int columns);

/// The mean and the variance of each column.
struct Moments {
  std::vector<double> means;
  std::vector<double> variances;
  double pooledVariance = 1;
};
Moments momentsOf(const Points& states);

}  // namespace shoal::lsm
