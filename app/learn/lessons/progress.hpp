#pragma once

#include "app/learn/lessons/lesson.hpp"
#include "app/model/store.hpp"

/// Where the learner is in the lessons, kept in the journal.
namespace shoal::learn {

struct LessonProgress {
  /// From 0 to the lesson's `recapPlace`.
  int place = 0;
  /// Once the recap has been reached, this stays true.
  bool done = false;
};

LessonProgress progressIn(const Store& store, const Lesson& lesson);
void recordProgress(Store& store, const Lesson& lesson, int place);

/// The lesson that was on screen when the page was last closed, or null for the list.
const Lesson* lessonLeftOpen(const Store& store);
void recordOpenLesson(Store& store, const Lesson& lesson, bool isOpen);

/// The latest lesson if that is unfinished, or else the next that is. Null once all are done.
const Lesson* lessonToDoNext(const Store& store);
/// Null for an unknown topic.
const Lesson* lessonAbout(std::string_view topic);

}  // namespace shoal::learn
