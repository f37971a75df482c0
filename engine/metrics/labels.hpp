#pragma once

#include "engine/core/points.hpp"

namespace shoal {

/// Refuses labels that are not one for each of `rowCount` rows, or that are neither noise nor a cluster's number.
void requireLabels(const Labels& labels, int rowCount);

/// How many rows each cluster has. Noise is not counted.
std::vector<int> rowsPerCluster(const Labels& labels);

}  // namespace shoal
