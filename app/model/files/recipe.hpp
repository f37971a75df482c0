#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "app/model/stage.hpp"
#include "engine/dbscan/dbscan.hpp"
#include "engine/hierarchy/linkage.hpp"
#include "engine/hierarchy/tree.hpp"
#include "engine/kmeans/kmeans.hpp"
#include "engine/kmeans/kmedoids.hpp"

namespace shoal {

/// What another program must be told to repeat a run, beyond its settings; and a hierarchy's tree.
struct Recipe {
  /// Where k-means or a mixture starts, in the clustered coordinates; or where k-medoids does.
  Points centres;
  std::vector<int> medoids;
  bool hadEmptyCluster = false;
  /// A mixture's first variance, what it adds to every later one, and its number of iterations.
  double variance = 0;
  double ridge = 0;
  int iterations = 0;
  Tree tree;
};

struct RecipeRequest {
  enum class Method { kmeans, kmedoids, mixture, agnes, diana, dbscan };

  Input input;
  Method method = Method::kmeans;
  KmeansOptions kmeansOptions;
  KmedoidsOptions kmedoidsOptions;
  Linkage linkage = Linkage::single;
  DbscanOptions dbscanOptions;

  /// Nothing for an algorithm that has no recipe.
  static std::optional<RecipeRequest> of(std::string_view algorithm, const SharedStage& stage, Metric metric,
                                         const Settings& settings);
  bool makesTree() const { return method == Method::agnes || method == Method::diana; }
  Recipe run(const Progress& progress) const;
  bool operator==(const RecipeRequest&) const = default;
};

}  // namespace shoal
