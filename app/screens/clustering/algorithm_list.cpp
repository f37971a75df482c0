#include "app/screens/clustering/algorithm_list.hpp"

#include "engine/core/error.hpp"

namespace shoal {

const std::vector<Algorithm>& algorithmList() {
  static const std::vector<Algorithm> algorithms{
      {"kmeans", "k-means", makeKmeans},
      {"kmedoids", "k-medoids", makeKmedoids},
      {"mixture", "Gaussian mixture", makeMixture},
      {"agnes", "AGNES", makeAgnes},
      {"diana", "DIANA", makeDiana},
      {"dbscan", "DBSCAN", makeDbscan},
  };
  return algorithms;
}

const Algorithm& findAlgorithm(std::string_view key) {
  const auto found = std::ranges::find(algorithmList(), key, &Algorithm::key);
  if (found == algorithmList().end()) refuse("There is no algorithm named \"{}\".", key);
  return *found;
}

}  // namespace shoal
