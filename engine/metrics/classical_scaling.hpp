#pragma once

#include "engine/core/distance.hpp"
#include "engine/core/progress.hpp"

namespace shoal {

/// A flat map of objects that are known only by their distances.
struct DistanceMap {
  /// Two columns, centred on the origin.
  Points points;
  /// sqrt(sum (map distance - table distance)^2 / sum table distance^2): 0 for an exact map; 0.1 is about 10% off.
  double stress = 0;
};

/// Torgerson's classical scaling, as R's `cmdscale` up to the sign of each axis.
DistanceMap classicalScaling(const DistanceTable& table, const Progress& progress = {});

}  // namespace shoal
