#include "app/screens/screen_list.hpp"

#include "app/model/parameters.hpp"
#include "app/screens/compare/compare_screen.hpp"
#include "app/screens/liquid/liquid_screen.hpp"
#include "app/screens/playground/playground.hpp"

namespace shoal {

const std::vector<ScreenEntry>& screenList() {
  static const std::vector<ScreenEntry> screens{
      {"kmeans", "k-means", [] { return makePlayground(parameters::centreMethod); }},
      {"hierarchy", "Hierarchy", [] { return makePlayground(parameters::direction); }},
      {"dbscan", "DBSCAN", [] { return makePlayground("dbscan"); }},
      {"liquid", "Liquid", makeLiquidScreen},
      {"compare", "Compare", makeCompareScreen},
  };
  return screens;
}

}  // namespace shoal
