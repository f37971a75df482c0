#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "app/screens/clustering/clustering.hpp"

namespace shoal {

struct Algorithm {
  /// As stored in a document.
  std::string_view key;
  std::string_view label;
  std::unique_ptr<Clustering> (*make)();
};

const std::vector<Algorithm>& algorithmList();
/// Refuses a key that is not in the list.
const Algorithm& findAlgorithm(std::string_view key);

std::unique_ptr<Clustering> makeKmeans();
std::unique_ptr<Clustering> makeKmedoids();
std::unique_ptr<Clustering> makeMixture();
std::unique_ptr<Clustering> makeAgnes();
std::unique_ptr<Clustering> makeDiana();
std::unique_ptr<Clustering> makeDbscan();

}  // namespace shoal
