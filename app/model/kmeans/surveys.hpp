#pragma once

#include <vector>

#include "app/model/stage.hpp"
#include "engine/kmeans/restarts.hpp"

/// Jobs that run k-means many times.
namespace shoal {

struct RestartsRequest {
  Input input;
  KmeansOptions options;
  int count = 12;

  std::vector<Restart> run(const Progress& progress) const;
  bool operator==(const RestartsRequest&) const = default;
};

struct ElbowRequest {
  struct Result {
    std::vector<ElbowPoint> points;
    /// The mean silhouette for each of them; NaN for one cluster.
    std::vector<double> silhouettes;
  };

  Input input;
  ElbowOptions options;

  Result run(const Progress& progress) const;
  bool operator==(const ElbowRequest&) const = default;
};

}  // namespace shoal
