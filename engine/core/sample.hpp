#pragma once

#include <span>
#include <vector>

#include "engine/core/distance.hpp"

namespace shoal {

/// At most `most` of `total` rows, from the first on.
std::vector<int> evenlySpacedRows(int total, int most);

DistanceTable distancesAmong(const DistanceTable& table, std::span<const int> rows);

/// Calls `work` with a space that holds just these rows, in this order.
template <class Work>
auto withRowsOf(const Space& space, std::span<const int> rows, Work work) {
  if (space.table()) return work(Space(distancesAmong(*space.table(), rows)));
  return work(Space(space.points()->select(rows), space.metric()));
}

}  // namespace shoal
