#include "app/learn/exercises/exercises.hpp"

#include <set>

#include <doctest/doctest.h>

#include "app/learn/attempt.hpp"
#include "app/learn/topics.hpp"
#include "app/narration/text.hpp"
#include "engine/core/error.hpp"

using namespace shoal;
using namespace shoal::learn;

namespace {

SharedQuestion exerciseOf(const char* json) { return exerciseFrom(Json::parse(json)); }

/// Every step of one variant of every kind and level.
void forEachStep(const std::function<void(const Question&)>& visit) {
  for (const ExerciseKind& kind : exerciseKinds()) {
    for (int level = 1; level <= exerciseLevels; ++level) {
      const Json stored = generateExercise(kind.key, level, 7);
      INFO(stored.dump());
      for (SharedQuestion step = questionFrom(Json::parse(stored.dump())); step; step = step->following({}))
        visit(*step);
    }
  }
}

void checkSentence(const std::string& marked) {
  const std::string words = text::plain(marked);
  INFO(words);
  CHECK(words.size() > 8);
  for (const char* flaw : {"  ", "nan", "∞", "{}", " .", "..", "click", "drag"}) CHECK_FALSE(words.contains(flaw));
}

std::vector<std::string> textsOf(const Figure& figure) {
  std::vector<std::string> texts;
  for (const Figure::Item& item : figure.items) {
    if (const auto* label = std::get_if<Label>(&item.shape)) texts.push_back(label->text);
    if (const auto* rule = std::get_if<Rule>(&item.shape)) texts.push_back(rule->label);
  }
  return texts;
}

const std::vector<Dot>& dotsIn(const Figure& figure) {
  const auto isCloud = [](const Figure::Item& item) { return std::holds_alternative<Cloud>(item.shape); };
  return *std::get<Cloud>(std::ranges::find_if(figure.items, isCloud)->shape).dots;
}

}  // namespace

TEST_CASE("Exercises: every kind has its words and known topics, and is stored in few bytes") {
  CHECK(exerciseKinds().size() >= 24);
  for (const ExerciseKind& kind : exerciseKinds()) {
    CAPTURE(kind.key);
    CHECK(std::ranges::all_of(kind.topics, findTopic));
    const Json stored = generateExercise(kind.key, 3, 1);
    CHECK(stored["kind"] == kind.key);
    CHECK(stored.dump().size() < 300);
    CHECK(exerciseFrom(stored)->outline().has_value() == kind.isWholeRun);
  }
}

TEST_CASE("Exercises: every step has whole sentences, takes its own solution, and explains each foreseen mistake") {
  forEachStep([](const Question& step) {
    const Answer right = step.solution();
    checkSentence(step.prompt());
    const std::vector<std::string> hints = step.hints();
    CHECK(hints.size() >= 2);
    for (const std::string& hint : hints) checkSentence(hint);
    REQUIRE_FALSE(step.working().empty());
    for (const std::string& line : step.working()) checkSentence(line);
    CHECK(step.check(right).isRight());
    checkSentence(step.check(right).feedback);
    CHECK(step.check({}).credit == 0);
    checkSentence(step.check({}).feedback);

    std::set<std::string> names;
    for (const AnswerForm::Slot& slot : step.form().slots) CHECK(names.insert(slot.name).second);
    for (const Answer& other : step.foreseen()) {
      const Verdict verdict = step.check(other);
      if (verdict.isRight()) continue;
      CHECK_FALSE(verdict.mistake.empty());
      checkSentence(verdict.feedback);
      for (const std::string& hint : hints) CHECK_FALSE(verdict.feedback.contains(hint));
      if (const auto picture = step.picture(other, Reveal::mistake, darkPalette()))
        CHECK(picture->legend.back().text.ends_with(verdict.mistake));
    }
  });
}

TEST_CASE("Exercises: a picture shows the working only once it is revealed, and draws any answer") {
  forEachStep([](const Question& step) {
    const Answer right = step.solution();
    const auto blank = step.picture({}, Reveal::nothing, lightPalette());
    if (!blank) return;
    const auto solved = step.picture(right, Reveal::solution, lightPalette());
    CHECK_FALSE(blank->description.empty());
    CHECK_FALSE(blank->bounds.empty());
    CHECK((solved->items.size() > blank->items.size() || textsOf(*solved) != textsOf(*blank) ||
           solved->legend.size() > blank->legend.size()));
    // Nothing in the frame hints at whether the answer so far is right.
    const auto tried = step.picture(right, Reveal::nothing, lightPalette());
    CHECK(tried->bounds == blank->bounds);
    CHECK(tried->description == blank->description);
    CHECK(tried->legend.size() == blank->legend.size());
    const Answer wild{std::vector<std::optional<double>>(40, -1e300)};
    CHECK(step.picture(wild, Reveal::mistake, lightPalette()).has_value());
  });
}

TEST_CASE("Exercises: points whose answers differ look alike until they are answered") {
  for (const char* kind : {"kmeans.assign", "kmeans.empty", "kmeans.medoid", "dbscan.roles"}) {
    CAPTURE(kind);
    const auto figure = exerciseFrom(generateExercise(kind, 3, 2))->picture({}, Reveal::nothing, lightPalette());
    const std::vector<Dot>& dots = dotsIn(*figure);
    CHECK(std::ranges::all_of(dots, [&](const Dot& dot) {
      return dot.colour == dots[0].colour && dot.glyph == dots[0].glyph && dot.size == dots[0].size;
    }));
    CHECK(textsOf(*figure).empty());
  }
  const SharedQuestion cut = exerciseOf(R"({"kind": "hca.cut", "tree": [0,1,1, 2,3,4], "k": 2})");
  CHECK(textsOf(*cut->picture({{2.0}}, Reveal::nothing, lightPalette())) == std::vector<std::string>{"2"});
  CHECK(textsOf(*cut->picture({{5.0}}, Reveal::mistake, lightPalette())) == std::vector<std::string>{"5: 1 cluster"});
}

TEST_CASE("Exercises: feedback names the mistake, and the working has the arithmetic") {
  const SharedQuestion linkage = exerciseOf(
      R"({"kind": "hca.linkage", "points": [0,0, 1,0, 4,4, 7,8], "labels": [0,0,1,1], "subject": [0,1], "linkage": "complete"})");
  const Verdict verdict = linkage->check({{5.0}});
  CHECK(verdict.mistake == "Single linkage");
  CHECK(verdict.feedback.ends_with("Here it is complete linkage."));
  CHECK(text::plain(linkage->working().back()) == "The farthest pair is A and D, and √((0 − 7)² + (0 − 8)²) = 10.6.");
  CHECK(linkage->check({{10.4}}).feedback.starts_with("That is close"));
  CHECK(linkage->check({{40.0}}).feedback == "That is too large.");
}

TEST_CASE("Exercises: a whole run goes on from the learner's side of a tie") {
  const SharedQuestion run = exerciseOf(
      R"({"kind": "hca.agnes", "distances": [2, 4,2, 9,8,7], "linkage": "complete", "names": ["P","Q","R","S"]})");
  const Answer first{{1.0, 1.0, 0.0, 0.0}};
  const Answer second{{0.0, 1.0, 1.0, 0.0}};
  CHECK(run->check(second).feedback.starts_with("There was a tie"));
  CHECK(text::plain(run->following(first)->prompt()).starts_with("P and Q merge"));
  CHECK(text::plain(run->following(second)->prompt()).starts_with("Q and R merge"));
  CHECK(run->following(second)->solution().values == Answer{{4.0, 8.0}}.values);
  CHECK(std::ranges::contains(run->foreseen(), second));
}

TEST_CASE("Exercises: a stored exercise that cannot be used is refused with its cause") {
  const std::vector<std::pair<const char*, const char*>> cases{
      {R"({"kind": "kmeans.juggle"})", "no kind of exercise called \"kmeans.juggle\""},
      {R"({"kind": "hca.cut", "version": 2, "shape": 1})", "newer version"},
      {R"({"kind": "hca.cut", "tree": [0,1,1], "k": 1, "seed": 3})", "no field \"seed\""},
      {R"({"kind": "hca.cut", "tree": [[0,1,1]], "k": 1})", "a list of numbers"},
      {R"({"kind": "hca.cut", "tree": [0,1,1], "k": 1, "names": ["A"]})", "each of its 2 points"},
      {R"({"kind": "kmeans.run", "dims": 1, "points": [1,2], "centres": [1]})", "two columns"}};
  for (const auto& [json, cause] : cases) CHECK_THROWS_WITH_AS(exerciseOf(json), doctest::Contains(cause), InputError);
  CHECK_THROWS_WITH_AS(generateExercise("hca.cut", 4, 0), doctest::Contains("from 1 to 3"), InputError);
}
