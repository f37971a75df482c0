#include "app/learn/lessons/lesson.hpp"

#include "app/learn/content/content.hpp"
#include "app/learn/stars.hpp"
#include "app/learn/topics.hpp"
#include "app/learn/written_question.hpp"
#include "engine/core/error.hpp"

namespace shoal::learn {
namespace {

void requireOnly(const Json& written, std::initializer_list<std::string_view> parts) {
  for (const auto& [key, value] : written.get_ref<const Json::object_t&>()) {
    if (!std::ranges::contains(parts, key)) refuse("There is no part named \"{}\".", key);
  }
}

/// A page says only how its scene differs from the last, unless it starts a `new` one.
Json changedScene(Json scene, const Json& change) {
  if (change.value("new", false)) scene = Json::object();
  scene.merge_patch(change);
  scene.erase("new");
  return scene;
}

LessonPage::Goal goalNamed(const std::string& name) {
  static const std::vector<std::string_view> names{"match", "raised", "changed", "groups"};
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) refuse("A task cannot go on until \"{}\".", name);
  return static_cast<LessonPage::Goal>(found - names.begin());
}

LessonPage pageFrom(const Json& written, const Json& lastScene) {
  requireOnly(written, {"title", "scene", "view", "controls", "narration", "text", "predict", "task", "until",
                        "becomes", "then", "claims", "given"});
  LessonPage page{.written = written,
                  .before = changedScene(lastScene, written.value("scene", Json::object())),
                  .title = written.at("title"),
                  .text = paragraphsFromStars(written.at("text").get<std::string>()),
                  .task = markedFromStars(written.value("task", "")),
                  .outcome = paragraphsFromStars(written.value("then", "")),
                  .goal = goalNamed(written.value("until", "match")),
                  .hasNarration = written.value("narration", true)};
  const auto controls = written.value("controls", std::vector<std::string>{});
  page.hasSteps = std::ranges::contains(controls, "steps");
  page.before["controls"] = controls;
  page.before["view"] = written.value("view", "");
  page.after = changedScene(page.before, written.value("becomes", Json::object()));
  if (written.contains("predict")) {
    if (!page.task.empty()) refuse("It has both a prediction and a task.");
    Json question = written["predict"];
    question.emplace("type", question.contains("answer") ? "number" : "choice");
    question.emplace("title", "");
    page.prediction = writtenQuestionFrom(question);
  }
  if (!page.task.empty() && page.after == page.before) refuse("Its task needs to say what the scene becomes.");
  return page;
}

/// Says where a fault lies, for whoever is editing the file.
void readPart(const std::string& place, const std::function<void()>& read) {
  try {
    read();
  } catch (const InputError& fault) {
    refuse("{}: {}", place, fault.what());
  } catch (const Json::exception&) {
    refuse("{}: A part is missing or of the wrong kind.", place);
  }
}

}  // namespace

Lesson lessonFrom(const Json& written) {
  Lesson lesson;
  readPart("A lesson", [&] { lesson.id = written.at("id"); });
  readPart("Lesson " + lesson.id, [&] {
    requireOnly(written, {"id", "title", "summary", "minutes", "topics", "cover", "pages", "exercise", "recap"});
    lesson.title = written.at("title");
    lesson.summary = written.at("summary");
    lesson.minutes = written.at("minutes");
    lesson.topics = written.at("topics");
    if (lesson.topics.empty()) refuse("It needs a topic.");
    for (const std::string& topic : lesson.topics) {
      if (!findTopic(topic)) refuse("There is no topic named \"{}\".", topic);
    }
    for (const Json& page : written.at("pages")) {
      readPart(fmt::format("Page {}", lesson.pages.size() + 1), [&] {
        lesson.pages.push_back(pageFrom(page, lesson.pages.empty() ? Json::object() : lesson.pages.back().after));
      });
    }
    lesson.cover = written.value("cover", 1) - 1;
    if (lesson.cover < 0 || lesson.cover >= std::ssize(lesson.pages)) refuse("It has no page to be its cover.");
    lesson.exerciseKind = written.at("exercise").at("kind");
    lesson.exerciseLevel = written["exercise"].value("level", 1);
    for (const Json& line : written.at("recap")) lesson.recap.push_back(markedFromStars(line.get<std::string>()));
  });
  return lesson;
}

const std::vector<Lesson>& lessons() {
  static const std::vector<Lesson> all = [] {
    std::vector<Lesson> read;
    for (const Json& written : content("lessons")) read.push_back(lessonFrom(written));
    return read;
  }();
  return all;
}

std::string numberedTitle(const Lesson& lesson) {
  return fmt::format("{}. {}", &lesson - lessons().data() + 1, lesson.title);
}

}  // namespace shoal::learn
