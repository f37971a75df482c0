#pragma once

#include <vector>

#include "engine/core/points.hpp"
#include "engine/core/progress.hpp"

namespace shoal {

struct Eigenpairs {
  /// From the highest down.
  std::vector<double> values;
  /// A unit vector for each value. Its sign makes positive the first of its entries of greatest size.
  Points vectors;
};

/// The `count` highest eigenvalues of a symmetric matrix, whose rows are given as points.
Eigenpairs leadingEigenpairs(Points matrix, int count, const Progress& progress = {});

}  // namespace shoal
