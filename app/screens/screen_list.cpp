#include "app/screens/screen_list.hpp"

#include "app/model/parameters.hpp"
#include "app/screens/playground/playground.hpp"

namespace shoal {

const std::vector<ScreenEntry>& screenList() {
  static const std::vector<ScreenEntry> screens{
      {"kmeans", "k-means", [] { return makePlayground(parameters::centreMethod); }},
  };
  return screens;
}

}  // namespace shoal
