#pragma once

#include <span>
#include <vector>

#include "engine/core/points.hpp"
#include "engine/core/progress.hpp"
#include "engine/hierarchy/tree.hpp"

namespace shoal::hierarchy {

/// Rows that coincide merge at height 0 under every linkage, and no spatial index can tell them apart.
struct Duplicates {
  /// The first row at each location.
  std::vector<int> distinct;
  /// Each other row as `b`, with the first row at its location as `a`.
  std::vector<RowPair> repeats;
};

/// Among the given rows, which are in order. Both lists keep that order.
Duplicates findDuplicates(const Points& points, std::span<const int> rows, const Progress& progress);

}  // namespace shoal::hierarchy
