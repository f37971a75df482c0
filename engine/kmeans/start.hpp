#pragma once

#include "engine/kmeans/kmeans.hpp"

namespace shoal {

/// Refuses no centres, and centres that are not finite or have the wrong number of columns.
void requireCentres(const Points& centres, int dims);

/// Refuses points and options that k-means cannot run on.
void requireValid(const Points& points, const KmeansOptions& options, const Progress& progress = {});

/// `kmeansStart` for points and options that have been checked already.
KmeansStart chooseStart(const Points& points, const KmeansOptions& options, const Progress& progress);

}  // namespace shoal
