#pragma once

#include <map>
#include <optional>

#include "app/screens/lessons/glossary_dialog.hpp"
#include "app/screens/lessons/page_view.hpp"

namespace shoal::course {

/// One lesson from its first page, through its exercise, to its recap.
class LessonPlayer {
 public:
  LessonPlayer(Context& context, const learn::Lesson& lesson, int place);

  /// Returns the lesson to show from now on: this one, another, or null for the list.
  const learn::Lesson* show(Context& context, const Rect& rect);
  const learn::Lesson& lesson() const { return lesson_; }

 private:
  void goTo(Context& context, int place);
  void dealExercise();
  void showHeader(ui::Ui& ui, Rect& column) const;
  void showButtons(Context& context, Rect row);
  void showExercise(Context& context, const Rect& rect);
  void showRecap(Context& context, Rect& column);
  void showWaysOn(Context& context, Rect& column);

  const learn::Lesson& lesson_;
  int place_ = 0;
  Random random_;
  std::optional<PageView> page_;
  /// By page, so that going back does not ask for a prediction again.
  std::map<int, learn::Attempt> predictions_;
  std::optional<learn::Attempt> exercise_;
  QuestionView exerciseView_;
  GlossaryDialog glossary_;

  // What the learner has asked for in this frame.
  int wantedPlace_ = 0;
  const learn::Lesson* wantedLesson_ = &lesson_;
  bool wantsAnother_ = false;
};

}  // namespace shoal::course
