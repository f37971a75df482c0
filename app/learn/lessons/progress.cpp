#include "app/learn/lessons/progress.hpp"

#include "app/learn/journal.hpp"

namespace shoal::learn {
namespace {

constexpr std::string_view latestLessonKey = "lessons";

/// A place may have been imported, so nothing about it is taken on trust.
Json partOfPlace(const Store& store, std::string_view activity, const char* part) {
  const Json place = placeIn(store, activity);
  return place.contains(part) ? place[part] : Json();
}

const Lesson* latestLesson(const Store& store) {
  const Json id = partOfPlace(store, latestLessonKey, "latest");
  const auto found = std::ranges::find_if(lessons(), [&](const Lesson& lesson) { return id == lesson.id; });
  return found == lessons().end() ? nullptr : &*found;
}

}  // namespace

LessonProgress progressIn(const Store& store, const Lesson& lesson) {
  const Json page = partOfPlace(store, "lesson." + lesson.id, "page");
  return {page.is_number() ? static_cast<int>(std::clamp<double>(page, 0, lesson.recapPlace())) : 0,
          partOfPlace(store, "lesson." + lesson.id, "done") == true};
}

void recordProgress(Store& store, const Lesson& lesson, int place) {
  const bool done = place == lesson.recapPlace() || progressIn(store, lesson).done;
  recordPlace(store, "lesson." + lesson.id, {{"page", place}, {"done", done}});
}

const Lesson* lessonLeftOpen(const Store& store) {
  return partOfPlace(store, latestLessonKey, "open") == true ? latestLesson(store) : nullptr;
}

void recordOpenLesson(Store& store, const Lesson& lesson, bool isOpen) {
  recordPlace(store, latestLessonKey, {{"latest", lesson.id}, {"open", isOpen}});
}

const Lesson* lessonToDoNext(const Store& store) {
  const Lesson* latest = latestLesson(store);
  const std::size_t first = latest ? latest - lessons().data() : 0;
  for (std::size_t ahead = 0; ahead < lessons().size(); ++ahead) {
    const Lesson& lesson = lessons()[(first + ahead) % lessons().size()];
    if (!progressIn(store, lesson).done) return &lesson;
  }
  return nullptr;
}

const Lesson* lessonAbout(std::string_view topic) {
  const auto teaches = [&](const Lesson& lesson) { return std::ranges::contains(lesson.topics, topic); };
  const auto found = std::ranges::find_if(lessons(), teaches);
  return found == lessons().end() ? nullptr : &*found;
}

}  // namespace shoal::learn
