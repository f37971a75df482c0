#pragma once

#include <vector>

#include "engine/core/points.hpp"
#include "engine/core/progress.hpp"

namespace shoal {

/// A change of units for each column: standard = (original - mean) / scale.
struct Standardisation {
  std::vector<double> means;
  /// The standard deviation, dividing by n; or 1 for a constant column, which becomes all 0.
  std::vector<double> scales;

  Points toStandard(Points original) const;
  Points toOriginal(Points standard) const;
};

Standardisation standardisationOf(const Points& points, const Progress& progress = {});

}  // namespace shoal
