#pragma once

#include <span>
#include <vector>

namespace shoal {

/// Pairs rows with columns one to one for the greatest total of `gains`, which are at least 0 and stored row after row.
/// Returns each row's column, or -1. The Hungarian method: the shorter side squared, times the longer.
std::vector<int> bestAssignment(std::span<const int> gains, int rows, int columns);

}  // namespace shoal
