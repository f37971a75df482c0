#include "app/screens/clustering/algorithm_list.hpp"

#include "app/model/keys.hpp"
#include "engine/core/error.hpp"

namespace shoal {

const std::vector<Algorithm>& algorithmList() {
  static const std::vector<Algorithm> algorithms = [] {
    constexpr std::array makers{makeKmeans, makeKmedoids, makeMixture, makeAgnes, makeDiana, makeDbscan};
    static_assert(makers.size() == algorithmKeys.size(), "There is one for each key, in the same order.");
    std::vector<Algorithm> all;
    for (const auto& [key, title] : algorithmKeys) all.push_back({key, title, makers[all.size()]});
    return all;
  }();
  return algorithms;
}

const Algorithm& findAlgorithm(std::string_view key) {
  const auto found = std::ranges::find(algorithmList(), key, &Algorithm::key);
  if (found == algorithmList().end()) refuse("There is no algorithm named \"{}\".", key);
  return *found;
}

}  // namespace shoal
