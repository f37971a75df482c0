#pragma once

#include <memory>
#include <vector>

#include "app/model/partition.hpp"
#include "app/model/stage.hpp"
#include "engine/metrics/silhouette.hpp"

namespace shoal {

/// The silhouettes of some rows: of all of them, unless that would take more than a moment.
struct SampledSilhouette {
  std::vector<int> rows;
  Silhouette scores;
};

/// `budget` is the number of distances to spend.
SampledSilhouette sampledSilhouette(const Space& space, const Labels& labels, double budget, const Progress& progress);

struct SilhouetteRequest {
  Input input;
  SharedPartition partition;

  SampledSilhouette run(const Progress& progress) const;
  bool operator==(const SilhouetteRequest&) const = default;
};

}  // namespace shoal
