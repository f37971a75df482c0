#include <set>

#include <doctest/doctest.h>

#include "app/learn/exercises/exercises.hpp"
#include "app/learn/lessons/glossary.hpp"
#include "app/learn/lessons/lesson.hpp"
#include "app/learn/topics.hpp"
#include "engine/core/error.hpp"
#include "tests/app/claims/claims.hpp"

namespace shoal::test {
namespace {

using learn::Lesson;
using learn::LessonPage;
using learn::lessons;

void gatherTexts(const Json& json, std::vector<std::string>& texts) {
  if (json.is_string()) texts.push_back(json);
  if (json.is_number()) texts.push_back(json.dump());
  if (!json.is_structured()) return;
  for (const auto& [key, part] : json.items()) {
    if (key != "mistake") gatherTexts(part, texts);
  }
}

/// In the order in which they are read, and with their stars.
std::vector<std::string> textsOf(const LessonPage& page) {
  std::vector<std::string> texts;
  for (const char* part : {"text", "predict", "task", "then"}) gatherTexts(page.written.value(part, Json()), texts);
  return texts;
}

void resolveBefore(Json& claim, const Json& before) {
  if (!claim.is_structured()) return;
  for (Json& part : claim) resolveBefore(part, before);
  if (claim.contains("before")) claim["scene"] = before;
}

TEST_CASE("Lessons cover every topic, in 5 to 10 minutes each, with a prediction and an exercise on the subject") {
  std::set<std::string> taught;
  std::set<std::string> ids;
  for (const Lesson& lesson : lessons()) {
    CAPTURE(lesson.id);
    taught.insert(lesson.topics.begin(), lesson.topics.end());
    CHECK(ids.insert(lesson.id).second);
    CHECK((lesson.minutes >= 5 && lesson.minutes <= 10));
    CHECK(std::ranges::any_of(lesson.pages, [](const LessonPage& page) { return page.prediction != nullptr; }));
    const auto kind = std::ranges::find(learn::exerciseKinds(), lesson.exerciseKind, &learn::ExerciseKind::key);
    CHECK((kind != learn::exerciseKinds().end() &&
           std::ranges::find_first_of(kind->topics, lesson.topics) != kind->topics.end()));
  }
  for (const learn::Subject& subject : learn::subjects()) {
    for (const learn::Topic& topic : subject.topics) CHECK_MESSAGE(taught.contains(topic.id), topic.id);
  }
}

TEST_CASE("Lessons offer every misconception as a prediction, and answer it") {
  std::set<std::string> answered;
  for (const Lesson& lesson : lessons()) {
    for (const LessonPage& page : lesson.pages) {
      for (const Json& wrong : page.written.value("/predict/wrong"_json_pointer, Json::array())) {
        if (wrong.contains("why") && page.written.contains("claims")) answered.insert(wrong.value("mistake", ""));
      }
    }
  }
  for (const char* belief :
       {"When k-means stops, every point is in its right cluster", "DBSCAN ignores distance",
        "Border points lie outside the cluster", "In k-means the points move", "Single linkage cannot beat n² log n",
        "Choose the k with the smallest error", "minPts leaves out the point itself",
        "minPts is a minimum cluster size", "Leaves that are side by side in a dendrogram are similar",
        "Average linkage is the distance between the means", "The liquid is trained", "The readout remembers"}) {
    CHECK_MESSAGE(answered.contains(belief), belief);
  }
}

TEST_CASE("Lessons claim only what the engine gives") {
  for (const Lesson& lesson : lessons()) {
    for (const LessonPage& page : lesson.pages) {
      Json stated = page.written;
      if (stated.contains("claims")) resolveBefore(stated["claims"], page.before);
      stated["given"].push_back(page.before);
      for (const std::string& fault : faultsIn(stated, page.after, textsOf(page))) {
        FAIL_CHECK(fmt::format("{}, \"{}\": {}", lesson.id, page.title, fault));
      }
    }
    for (const std::string& fault : faultsIn(Json::object(), {}, lesson.recap)) FAIL_CHECK(fault);
  }
}

TEST_CASE("Lessons define each word of the glossary where they first use it") {
  // Splitting at the stars leaves the strong parts at the odd places.
  std::vector<std::pair<std::string, bool>> passages;
  for (const Lesson& lesson : lessons()) {
    for (const LessonPage& page : lesson.pages) {
      for (const std::string& text : textsOf(page)) {
        bool strong = true;
        for (const auto part : std::views::split(text, std::string_view("**"))) {
          passages.emplace_back(std::string_view(part), strong = !strong);
        }
      }
    }
  }
  for (const learn::Term& term : learn::glossary()) {
    const auto first = std::ranges::find_if(passages, [&](const auto& passage) {
      return (passage.second || !term.isEveryday) && term.isUsedIn(passage.first);
    });
    CHECK_MESSAGE((first != passages.end() && first->second), term.name, ": ",
                  (first == passages.end() ? "never used" : first->first));
  }
}

TEST_CASE("Lessons with a fault are refused, with its place") {
  const auto withPage = [](const char* page) {
    Json lesson = Json::parse(R"({"id": "mine", "title": "T", "summary": "S", "minutes": 5, "topics": ["kmeans.k"],
      "pages": [{"title": "A", "text": "B", "scene": {"screen": "kmeans"}}], "exercise": {"kind": "k"}, "recap": []})");
    lesson["pages"].push_back(Json::parse(page));
    return learn::lessonFrom(lesson);
  };
  CHECK(withPage(R"({"title": "C", "text": "D", "scene": {"step": 2}})").pages[1].before["screen"] == "kmeans");
  CHECK_THROWS_WITH_AS(withPage(R"({"title": "C", "txet": "D"})"),
                       "Lesson mine: Page 2: There is no part named \"txet\".", InputError);
  CHECK_THROWS_WITH_AS(withPage(R"({"title": "C", "text": "D", "task": "E"})"),
                       "Lesson mine: Page 2: Its task needs to say what the scene becomes.", InputError);
  CHECK_THROWS_WITH_AS(withPage(R"({"title": "C"})"), "Lesson mine: Page 2: A part is missing or of the wrong kind.",
                       InputError);
}

}  // namespace
}  // namespace shoal::test
