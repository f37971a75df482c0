#pragma once

#include "engine/dbscan/neighbourhoods.hpp"

namespace shoal {

/// On a kd-tree. Counting stops at minPts, and a search skips the boxes whose points are all claimed.
std::unique_ptr<Neighbourhoods> treeNeighbourhoods(const Points& points, Metric metric, double reach,
                                                   const Progress& progress);

}  // namespace shoal
