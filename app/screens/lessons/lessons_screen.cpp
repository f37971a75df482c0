#include "app/screens/lessons/lessons_screen.hpp"

#include "app/learn/lessons/progress.hpp"
#include "app/screens/lessons/lesson_list.hpp"
#include "app/screens/lessons/lesson_player.hpp"

namespace shoal::course {
namespace {

class LessonsScreen final : public Screen {
 public:
  void show(Context& context, const Rect& rect) override {
    if (const auto topic = context.workspace.takeErrand("lesson")) {
      open(context, learn::lessonAbout(*topic));
    } else if (const learn::Lesson* left = learn::lessonLeftOpen(context.store); left && !hasChosen_) {
      // After a reload the store may arrive later than the first frame.
      hasChosen_ = true;
      player_.emplace(context, *left, learn::progressIn(context.store, *left).place);
    }
    const learn::Lesson* wanted = player_ ? player_->show(context, rect) : list_.show(context, rect);
    if (wanted != (player_ ? &player_->lesson() : nullptr)) open(context, wanted);
  }

 private:
  /// Null for the list.
  void open(Context& context, const learn::Lesson* lesson) {
    hasChosen_ = true;
    context.ui.focusOn(!lesson && player_ ? player_->lesson().id : titleKey);
    context.ui.wakeIn(0);
    if (lesson || player_)
      learn::recordOpenLesson(context.store, lesson ? *lesson : player_->lesson(), lesson != nullptr);
    player_.reset();
    if (!lesson) return;
    const int place = learn::progressIn(context.store, *lesson).place;
    player_.emplace(context, *lesson, place == lesson->recapPlace() ? 0 : place);
  }

  LessonList list_;
  std::optional<LessonPlayer> player_;
  bool hasChosen_ = false;
};

}  // namespace
}  // namespace shoal::course

std::unique_ptr<shoal::Screen> shoal::makeLessonsScreen() { return std::make_unique<course::LessonsScreen>(); }
