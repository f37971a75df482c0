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

  bool isLarge() const { return input.isLarge(); }
  SampledSilhouette run(const Progress& progress) const;
  bool operator==(const SilhouetteRequest&) const = default;
};

/// The adjusted Rand index of some labels against each of two others that are given.
struct AgreementRequest {
  struct Result {
    std::optional<double> withClasses;
    std::optional<double> withOther;
  };

  std::shared_ptr<const Labels> labels;
  std::shared_ptr<const Labels> classes;
  std::shared_ptr<const Labels> other;

  bool isLarge() const { return labels->size() > 100'000; }
  Result run(const Progress& progress) const;
  bool operator==(const AgreementRequest&) const = default;
};

}  // namespace shoal
