#pragma once

#include <vector>

#include "app/learn/lessons/lesson.hpp"
#include "app/model/memo.hpp"
#include "app/screens/lessons/glossary_dialog.hpp"
#include "app/screens/screen.hpp"

namespace shoal::course {

/// Every lesson with its picture and its progress, under the one to do next.
class LessonList {
 public:
  /// Returns the lesson that the learner has chosen, or null.
  const learn::Lesson* show(Context& context, const Rect& rect);

 private:
  void showTop(Context& context, Rect& column);
  void showNext(Context& context, Rect& column, const learn::Lesson& lesson);
  void showCards(Context& context, Rect& column);

  const learn::Lesson* chosen_ = nullptr;
  Memo<std::vector<Figure>, Palette> covers_;
  GlossaryDialog glossary_;
};

}  // namespace shoal::course
