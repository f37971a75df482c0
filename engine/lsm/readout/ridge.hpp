#pragma once

#include <vector>

#include "engine/core/points.hpp"
#include "engine/core/progress.hpp"

namespace shoal::lsm {

/// Outputs are `biases` + `weights` x state, on the states as they were given.
struct RidgeFit {
  Points weights;
  std::vector<double> biases;
  /// Per row, on states that are centred and divided by their pooled deviation.
  double penalty = 0;
};

/// Ridge regression with an intercept, from the same states to each table of wanted outputs. Each takes the penalty,
/// from 1e-10 to 10, with the least squared error on the last fifth of the rows when fitted to the
/// others; then it is fitted to all of them. Needs at least two rows.
std::vector<RidgeFit> fitRidge(const Points& states, const std::vector<Points>& wanted, const Progress& progress = {});

}  // namespace shoal::lsm
