#pragma once

#include <optional>
#include <vector>

#include "engine/core/distance.hpp"
#include "engine/core/progress.hpp"
#include "engine/hierarchy/methods/forest.hpp"

// Two ways to the n - 1 edges of a minimum spanning tree. They come in no useful order, with lengths as heights.
namespace shoal::hierarchy {

/// The tree grows from row 0, always by the row nearest to it. Measures each pair once, in any space.
std::vector<Join> spanByPrim(const Space& space, const Progress& progress);

/// In each round every piece links to the piece nearest to it, found in a KdTree. The points must be distinct, and the
/// metric Euclidean or Manhattan. Gives up if the index prunes so little that Prim's algorithm is quicker.
std::optional<std::vector<Join>> spanByBoruvka(const Points& points, Metric metric, const Progress& progress);

}  // namespace shoal::hierarchy
