#pragma once

#include <vector>

#include "app/model/stage.hpp"
#include "engine/kmeans/restarts.hpp"

/// Jobs that run k-means many times.
namespace shoal {

/// A partition in which some restarts ended.
struct Optimum {
  Restart first;
  int starts = 0;
};

struct RestartsRequest {
  Input input;
  KmeansOptions options;
  int count = 20;

  /// Lowest error first.
  std::vector<Optimum> run(const Progress& progress) const;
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
