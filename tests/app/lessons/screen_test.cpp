#include <doctest/doctest.h>

#include "app/learn/journal.hpp"
#include "app/learn/lessons/progress.hpp"
#include "app/learn/scene.hpp"
#include "app/narration/text.hpp"
#include "tests/app/driver.hpp"

namespace shoal::test {
namespace {

using ui::Role;

void openPage(Driver& app, std::string_view id, int place) {
  const learn::Lesson& lesson = *std::ranges::find(learn::lessons(), id, &learn::Lesson::id);
  learn::recordProgress(app.store(), lesson, place);
  app.workspace().sendTo("lessons", {"lesson", lesson.topics.front()});
  app.settle();
}

void predictRightly(Driver& app, const learn::LessonPage& page) {
  const learn::AnswerForm form = page.prediction->form();
  const double right = *page.prediction->solution().values.front();
  if (form.style == learn::AnswerForm::Style::choice) {
    app.press(form.options[static_cast<int>(right)].label);
  } else {
    app.type(form.slots.front().name, fmt::format("{}", right));
  }
  app.press("Check");
}

/// Whatever a task changes, the page must have a control for.
void checkControls(const Driver& app, const learn::LessonPage& page) {
  const learn::Exhibit before = learn::exhibitFrom(page.before);
  const learn::Exhibit after = learn::exhibitFrom(page.after);
  if (before.document.step() != after.document.step() && page.goal != learn::LessonPage::Goal::changed)
    CHECK(app.find(Role::button, "Next*"));
  if (before.document.data->points != after.document.data->points) CHECK(app.find(Role::radio, "Move"));
  for (const std::string& control : *before.controls) {
    // This one appears only once the worker has trained the readouts.
    if (control == "liquid.target") continue;
    const Parameter* parameter = findParameter(control);
    if (parameter && parameter->kind != Parameter::Kind::list)
      CHECK_MESSAGE(std::ranges::contains(app.nodes(), parameter->label, &ui::Node::name), control);
  }
}

TEST_CASE("Lessons open at every page, and show what came of it only after the prediction or the task") {
  Driver app;
  for (const learn::Lesson& lesson : learn::lessons()) {
    // The claims have run the liquid already, so here its jobs are left with the worker.
    const bool isLiquid = lesson.topics.front().starts_with("lsm");
    app.host.tick = isLiquid ? 1 : 0;
    app.finishesJobs = !isLiquid;
    openPage(app, lesson.id, 0);
    for (const learn::LessonPage& page : lesson.pages) {
      INFO(lesson.id, ": ", page.title);
      REQUIRE(app.find(Role::heading, page.title));
      const auto told = [&] { return !page.outcome.empty() && app.find(Role::text, text::plain(page.outcome[0])); };
      CHECK_FALSE(told());
      if (page.prediction) {
        CHECK_FALSE(app.find(Role::button, "Next*"));
        predictRightly(app, page);
        CHECK(app.find(Role::status, "Just as you predicted*"));
      } else if (!page.task.empty()) {
        checkControls(app, page);
        app.press("Do it for me");
        CHECK(app.find(Role::status, "Done:*"));
      }
      CHECK(told() == !page.outcome.empty());
      const std::string view = page.before["view"];
      if (!isLiquid && !view.empty() && view != "Why") CHECK(app.find(Role::heading, view.substr(0, view.find(','))));
      app.press("Continue");
    }
    CHECK(app.find(Role::button, "Check"));
    app.press("Continue");
    CHECK(learn::progressIn(app.store(), lesson).done);
  }
  app.press("All lessons");
  CHECK(app.find(Role::status, "You have finished all*"));
}

TEST_CASE("Lessons hold the scene still during a prediction, answer a wrong one, and do not ask it twice") {
  Driver app;
  const Document own = app.document();
  openPage(app, "kmeans", 2);
  const std::string picture = app.get(Role::canvas, "Scatter plot").hint;
  for (const char* key : {"End", "ArrowRight", "]", "Delete"}) app.key(key);
  app.drag(app.within({0.5, 0.5}), app.within({0.8, 0.8}));
  CHECK(app.get(Role::canvas, "Scatter plot").hint == picture);
  CHECK_FALSE(app.text().contains("the mean"));

  app.press("Each point, a little towards its centre");
  app.press("Check");
  CHECK(app.get(Role::status, "Not quite*").name.contains("they never move"));
  CHECK(app.find(Role::status, "Each centre moves to the mean*"));
  app.press("Continue");
  app.press("Previous");
  CHECK(app.find(Role::status, "Not quite*"));
  CHECK(app.document().data == own.data);
  CHECK(app.document().settings == own.settings);
}

TEST_CASE("Lessons notice any answer that does the task, and offer no other control") {
  Driver app;
  openPage(app, "which-method", 0);
  for (const char* absent : {"minPts", "Standardise", "Step size", "Blobs", "Erase", "Distance", "Algorithm"})
    CHECK_FALSE_MESSAGE(std::ranges::contains(app.nodes(), absent, &ui::Node::name), absent);
  for (const char* eps : {"0.6", "2"}) {
    app.type("eps", eps);
    CHECK_FALSE(app.find(Role::status, "Done:*"));
  }
  app.type("eps", "1.3");
  CHECK(app.find(Role::status, "Done:*"));
}

TEST_CASE("Lessons keep their place, and lead on to the next and to practice") {
  Driver app;
  app.press("Lessons");
  app.press("Start");
  app.press("Continue");
  app.press("All lessons");
  CHECK(app.get(Role::text, "Find groups that*").name.ends_with("2 of 7."));
  app.press("Continue");
  CHECK(app.find(Role::heading, "Near means similar"));
  while (app.find(Role::button, "Continue")) app.press("Continue");
  app.press("Next: k-means, step by step");
  CHECK(app.find(Role::heading, "Two vans, seven houses"));

  openPage(app, "kmeans", learn::lessons()[1].exercisePlace());
  app.press("Continue");
  app.press("Do more exercises");
  CHECK(app.document().screen == "practice");
}

TEST_CASE("Lessons take a place that is out of range or of the wrong kind") {
  Driver app;
  const learn::Lesson& lesson = learn::lessons().front();
  learn::recordPlace(app.store(), "lesson.clusters", {{"page", 1e30}});
  CHECK(learn::progressIn(app.store(), lesson).place == lesson.recapPlace());
  learn::recordPlace(app.store(), "lesson.clusters", {{"page", "two"}, {"done", 1}});
  learn::recordPlace(app.store(), "lessons", {{"latest", "gone"}, {"open", true}});
  app.press("Lessons");
  CHECK(app.find(Role::button, "Start"));
}

TEST_CASE("Lessons have a glossary that starts with the page's words and can be searched") {
  Driver app;
  openPage(app, "dbscan", 0);
  app.press("Glossary");
  const std::string words = app.text();
  CHECK(words.find("minPts: In DBSCAN") < words.find("A to Z"));
  CHECK(words.find("dendrogram: The drawing") > words.find("A to Z"));
  app.type("Search the glossary", " INERTIA ");
  CHECK(app.find(Role::text, "error: The sum*"));
  CHECK(app.find(Role::status, "1 word"));
  app.type("Search the glossary", "zebra");
  CHECK(app.find(Role::status, "No word matches*"));
}

}  // namespace
}  // namespace shoal::test
