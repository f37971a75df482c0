#pragma once

#include <vector>

#include "engine/core/distance.hpp"
#include "engine/core/progress.hpp"
#include "engine/hierarchy/methods/forest.hpp"

namespace shoal::hierarchy {

/// The n - 1 edges of a minimum spanning tree, in no useful order, with their lengths as heights.
std::vector<Join> spanningTree(const Space& space, const Progress& progress);

}  // namespace shoal::hierarchy
