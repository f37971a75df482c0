#pragma once

#include <vector>

#include "engine/core/points.hpp"
#include "engine/core/progress.hpp"

namespace shoal {

/// The directions in which points vary most.
struct Pca {
  std::vector<double> mean;
  /// One unit vector for each component. Its greatest entry is positive, as in scikit-learn.
  Points components;
  /// Along each component, dividing by n.
  std::vector<double> variances;
  /// Each variance as a share of the total, or 0 if the points coincide.
  std::vector<double> shares;

  /// The coordinates of points along the components.
  Points project(const Points& points, const Progress& progress = {}) const;
  /// The points of the components' plane that have these coordinates.
  Points unproject(const Points& projected) const;
};

inline constexpr int mostPcaColumns = 2048;

/// The first `count` components, or one for each column if there are fewer columns.
Pca pca(const Points& points, int count = 2, const Progress& progress = {});

}  // namespace shoal
