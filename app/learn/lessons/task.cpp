#include "app/learn/lessons/task.hpp"

#include "app/learn/scene.hpp"
#include "app/learn/scene_run.hpp"

namespace shoal::learn {
namespace {

using Goal = LessonPage::Goal;

bool agreeOn(const Parameter& parameter, const Settings& one, const Settings& other) {
  if (parameter.kind == Parameter::Kind::list) return one.list(parameter) == other.list(parameter);
  return one.number(parameter) == other.number(parameter);
}

}  // namespace

TaskWatch::TaskWatch(const LessonPage& page)
    : goal_(page.goal), before_(exhibitFrom(page.before).document), after_(exhibitFrom(page.after).document) {
  for (const Settings* settings : {&before_.settings, &after_.settings}) {
    for (const auto& [key, value] : settings->values()) {
      const Parameter* parameter = findParameter(key);
      if (!agreeOn(*parameter, before_.settings, after_.settings)) parameters_.push_back(parameter);
    }
  }
  if (goal_ == Goal::groups) groups_ = numberedByFirstRow(runOf(after_).partition().labels);
}

bool TaskWatch::isSettingDone(const Parameter& parameter, const Settings& present) const {
  if (goal_ == Goal::changed) return !agreeOn(parameter, present, before_.settings);
  if (goal_ == Goal::raised) return present.number(parameter) >= after_.settings.number(parameter);
  return agreeOn(parameter, present, after_.settings);
}

bool TaskWatch::isDone(const Document& present, const Partition* shown) const {
  const auto isDone = [&](const Parameter* parameter) { return isSettingDone(*parameter, present.settings); };
  if (goal_ == Goal::changed) return std::ranges::any_of(parameters_, isDone);
  if (present.step() < after_.step()) return false;
  if (goal_ == Goal::groups) return shown && numberedByFirstRow(shown->labels) == groups_;
  return std::ranges::all_of(parameters_, isDone);
}

}  // namespace shoal::learn
