#pragma once

#include <vector>

#include "app/figures/figure.hpp"
#include "app/figures/grid.hpp"
#include "app/model/scores.hpp"
#include "engine/metrics/agreement.hpp"

namespace shoal {

/// A bar for each point, by cluster and then from best to worst. Bar i runs from x = i to i + 1.
struct SilhouettePlot {
  Figure figure;
  /// For each bar, its place in the silhouette's vectors.
  std::vector<int> entries;
};
SilhouettePlot silhouettePlot(const SampledSilhouette& silhouette, const Partition& partition, const Palette& palette);

inline constexpr int mostClustersInGrid = 40;

/// Known classes down the side, clusters along the top.
Grid contingencyGrid(const Contingency& table, const Dataset& data, const Partition& partition, const Palette& palette);

/// The size of each cluster, and the mean of each column in its own units, tinted by how far it is from the rest.
/// With `withSpread`, each mean has its standard deviation.
Grid profileGrid(const Dataset& data, const Partition& partition, bool withSpread, const Palette& palette);

}  // namespace shoal
