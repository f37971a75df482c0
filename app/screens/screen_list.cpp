#include "app/screens/screen_list.hpp"

#include "app/model/keys.hpp"
#include "app/model/parameters.hpp"
#include "app/screens/compare/compare_screen.hpp"
#include "app/screens/lessons/lessons_screen.hpp"
#include "app/screens/liquid/liquid_screen.hpp"
#include "app/screens/playground/playground.hpp"
#include "app/screens/practice/practice_screen.hpp"
#include "app/screens/teach/teach_screen.hpp"

namespace shoal {

const std::vector<ScreenEntry>& screenList() {
  static const std::vector<ScreenEntry> screens = [] {
    constexpr auto makers = std::to_array<std::unique_ptr<Screen> (*)()>({
        [] { return makePlayground(parameters::centreMethod); },
        [] { return makePlayground(parameters::direction); },
        [] { return makePlayground("dbscan"); },
        makeLiquidScreen,
        makeCompareScreen,
        makeLessonsScreen,
        makePracticeScreen,
        makeTeachScreen,
    });
    static_assert(makers.size() == playgroundKeys.size() + classroomKeys.size(),
                  "There is one for each key, in the same order.");
    std::vector<ScreenEntry> all;
    for (const auto& [key, title] : playgroundKeys) {
      all.push_back({std::string(key), std::string(title), makers[all.size()]});
    }
    for (const auto& [key, title] : classroomKeys) {
      all.push_back({std::string(key), std::string(title), makers[all.size()], false});
    }
    return all;
  }();
  return screens;
}

const ScreenEntry& findScreen(std::string_view key) { return *std::ranges::find(screenList(), key, &ScreenEntry::key); }

}  // namespace shoal
