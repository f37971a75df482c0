#include <doctest/doctest.h>

#include "app/learn/exercises/exercises.hpp"
#include "tests/app/asking/answering.hpp"

namespace shoal::test {
namespace {

learn::SharedQuestion openExercise(Driver& page, const std::string& kind, Seed number) {
  page.workspace().sendTo("practice", {"exercise", kind});
  page.settle();
  page.type("Exercise number", std::to_string(number));
  return learn::exerciseFrom(learn::generateExercise(kind, 1, number));
}

}  // namespace

TEST_CASE("Practice: every kind of exercise can be finished through its controls") {
  Driver page;
  for (const learn::ExerciseKind& kind : learn::exerciseKinds()) {
    CAPTURE(kind.key);
    for (auto step = openExercise(page, std::string(kind.key), 7); step; step = step->following({})) {
      enterByControls(page, step->form(), step->solution());
      page.press("Check");
      REQUIRE(page.narration().starts_with("Right."));
      if (step->following({})) page.press("Next step");
    }
    CHECK(page.find(ui::Role::button, "Another one"));
  }
}

TEST_CASE("Practice: the exercise in hand comes back in a later visit, with its answers, and is not marked twice") {
  const Json stored = Json::parse(
      R"({"kind":"basics.distance","level":1,"number":7,"version":1,"work":[{"answers":[],"givenUp":true}]})");
  {
    Driver page;
    openExercise(page, "basics.distance", 7);
    page.press("Show the worked step");
    CHECK(page.store().get("practice.exercise") == stored);
  }
  Driver page;
  page.store().set("practice.exercise", stored);
  page.press("Practice");
  CHECK(page.get(ui::Role::field, "Exercise number").value == "7");
  CHECK(page.find(ui::Role::button, "Another one"));
  CHECK(page.store().keys("progress.").empty());
}

TEST_CASE("Practice: Enter does not check while a centre is still where it started") {
  Driver page;
  openExercise(page, "kmeans.move", 7);
  page.type("Centre 1 x", "1");
  page.type("Centre 1 y", "1");
  page.ui().takeCues();
  page.key("Enter");
  CHECK(page.ui().takeCues().focus == page.get(ui::Role::field, "Centre 2 x").id);
  CHECK(page.narration().starts_with("Drag on the picture"));
}

TEST_CASE("Practice: labels, places, picks and a cut can be given on the picture") {
  Driver page;
  for (const char* kind : {"kmeans.assign", "kmeans.move", "hca.merge", "hca.cut"}) {
    CAPTURE(kind);
    const learn::SharedQuestion question = openExercise(page, kind, 3);
    enterByPointer(page, question->form(), question->solution());
    page.key("Enter");
    CHECK(page.narration().starts_with("Right."));
  }
}

TEST_CASE("Practice: a level's field has its own name, and on a phone it comes between the picture and the table") {
  Driver page;
  page.ui().environment.size = {390, 844};
  openExercise(page, "dbscan.eps", 3);
  const Rect field = page.get(ui::Role::field, "eps").rect;
  CHECK(page.within({0, 1}, "k-distance plot").y <= field.y);
  CHECK(field.bottom() <= page.get(ui::Role::table).rect.y);
}

TEST_CASE("Practice: Show me has the whole table that holds the answer, and no other data to choose") {
  Driver page;
  const learn::SharedQuestion question = openExercise(page, "basics.nearest", 3);
  page.press("Show the worked step");
  page.press("Show me");
  CHECK(page.get(ui::Role::table).columns == std::ssize(question->form().slots) + 2);
  CHECK_FALSE(page.find(ui::Role::button, "More"));
}

TEST_CASE("Practice: the list, the number, the journal and the section that was open") {
  Driver page;
  page.press("Practice");
  page.press(learn::exerciseKinds().front().title);
  page.type("Exercise number", "2.5");
  CHECK(page.get(ui::Role::alert).name.c_str() == doctest::Contains("whole number"));
  page.type("Exercise number", "12");
  const std::vector<std::string> records = page.store().keys("");
  page.press("Show the worked step");
  CHECK(page.store().keys("").size() > records.size());
  page.press("Another one");
  CHECK(page.get(ui::Role::field, "Exercise number").value != "12");
  page.press("All exercises");
  CHECK(page.find(ui::Role::heading, "DBSCAN"));

  page.workspace().sendTo("practice", {"cards", ""});
  page.settle();
  CHECK(page.get(ui::Role::tab, "Cards").checked);
  CHECK(page.store().get("practice.section").at("section") == "cards");
}

}  // namespace shoal::test
