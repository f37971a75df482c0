#pragma once

#include <vector>

#include "engine/core/points.hpp"
#include "engine/core/progress.hpp"

namespace shoal {

struct ColumnSummary {
  double mean = 0;
  /// The standard deviation, dividing by n. Exactly 0 if the values are all equal.
  double deviation = 0;
  double min = 0;
  double max = 0;
};

/// A group of rows, column by column. A group with no rows has no columns.
struct Profile {
  int size = 0;
  std::vector<ColumnSummary> columns;
};

/// One profile for each cluster. Noise is left out.
std::vector<Profile> clusterProfiles(const Points& points, const Labels& labels, const Progress& progress = {});

/// The profile of all the rows.
Profile overallProfile(const Points& points, const Progress& progress = {});

}  // namespace shoal
