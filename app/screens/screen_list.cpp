#include "app/screens/screen_list.hpp"

#include "app/model/parameters.hpp"
#include "app/screens/compare/compare_screen.hpp"
#include "app/screens/lessons/lessons_screen.hpp"
#include "app/screens/liquid/liquid_screen.hpp"
#include "app/screens/playground/playground.hpp"
#include "app/screens/practice/practice_screen.hpp"
#include "app/screens/teach/teach_screen.hpp"

namespace shoal {

const std::vector<ScreenEntry>& screenList() {
  static const std::vector<ScreenEntry> screens{
      {"kmeans", "k-means", [] { return makePlayground(parameters::centreMethod); }},
      {"hierarchy", "Hierarchy", [] { return makePlayground(parameters::direction); }},
      {"dbscan", "DBSCAN", [] { return makePlayground("dbscan"); }},
      {"liquid", "Liquid", makeLiquidScreen},
      {"compare", "Compare", makeCompareScreen},
      {"lessons", "Lessons", makeLessonsScreen, false},
      {"practice", "Practice", makePracticeScreen, false},
      {"teach", "Teach", makeTeachScreen, false},
  };
  return screens;
}

const ScreenEntry& findScreen(std::string_view key) { return *std::ranges::find(screenList(), key, &ScreenEntry::key); }

}  // namespace shoal
