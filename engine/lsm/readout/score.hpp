#pragma once

#include <vector>

#include "engine/lsm/task.hpp"

namespace shoal::lsm {

enum class Measure {
  /// For classes: the share that is right. The largest output wins, and the first of equal ones.
  accuracy,
  /// For a single quantity: Pearson's, or 0 if either side is constant.
  correlation,
  /// For a position: the root of the mean squared distance. Here lower is better.
  distance,
};

struct Score {
  Measure measure = Measure::accuracy;
  double value = 0;
  /// For classes: how often each true class (row) was taken for each class (column).
  std::vector<int> confusion;
};

int winner(Point outputs);

/// The outputs that would be perfect: the quantity itself, or 1 for the right class and 0 for the others.
/// The target's columns of `answers` start at `firstColumn`.
Points wantedOutputs(const Target& target, const Points& answers, int firstColumn);

Score scoreOutputs(const Target& target, const Points& outputs, const Points& wanted);

}  // namespace shoal::lsm
