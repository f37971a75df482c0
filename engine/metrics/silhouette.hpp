#pragma once

#include <span>
#include <vector>

#include "engine/core/distance.hpp"
#include "engine/core/progress.hpp"

namespace shoal {

/// How well each row sits in its cluster. Every vector has one entry for each row asked for.
/// Noise is left out: it is in no average, its numbers are NaN and its neighbour is `noise`.
struct Silhouette {
  /// Of `values`; NaN if every row asked for is noise.
  double mean = 0;
  /// (b - a) / max(a, b). A row alone in its cluster scores 0.
  std::vector<double> values;
  /// a: the mean distance to the other rows of its own cluster.
  std::vector<double> within;
  /// b: the mean distance to the rows of the cluster `neighbour`, for which that mean is least.
  std::vector<double> between;
  std::vector<int> neighbour;
};

/// Whether there are the two clusters that a silhouette needs.
bool hasSilhouette(const Labels& labels);

/// Measures every pair once, in linear memory. Refuses fewer than two clusters.
Silhouette silhouette(const Space& space, const Labels& labels, const Progress& progress = {});

/// The exact scores of some rows, each measured against all rows: the mean of a random sample estimates the whole.
Silhouette silhouetteOfRows(const Space& space, const Labels& labels, std::span<const int> rows,
                            const Progress& progress = {});

}  // namespace shoal
