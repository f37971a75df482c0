#include "app/learn/written_question.hpp"

#include <doctest/doctest.h>

#include "app/learn/attempt.hpp"
#include "app/learn/stars.hpp"
#include "app/narration/text.hpp"

namespace shoal::test {
namespace {

using learn::Answer;
using learn::Reveal;

learn::SharedQuestion written(const char* json) { return learn::questionFrom(Json::parse(json)); }

TEST_CASE("Cards: two stars make words strong, and all else stays text") {
  CHECK(learn::markedFromStars(" a **b c** d ") == "a " + text::strong("b c") + " d");
  for (const char* same : {"2 ** 3 and 3 ** 2", "**open", "****", "{0} <b> %s"})
    CHECK(learn::markedFromStars(same) == same);
  CHECK(text::spans(learn::markedFromStars("a\x01\x02z\x03z")).size() == 1);
  CHECK(learn::paragraphsFromStars("one\r\n\r\n two\n") == std::vector<std::string>{"one", "two"});
}

TEST_CASE("Cards: a wrong option gives its own feedback, misconception and picture") {
  const auto question = written(R"({"type": "choice", "prompt": "Which?", "right": "b", "reason": "So.", "wrong": ["c",
    {"text": "a", "why": "**No**", "mistake": "Trap", "picture": {"screen": "dbscan", "step": "end"}}]})");
  const learn::AnswerForm form = question->form();
  CHECK(form.shuffled);
  REQUIRE(form.options.size() == 3);
  CHECK(form.options[1].label == "b");
  CHECK(question->solution() == Answer{{1}});
  CHECK(question->check({{1}}).isRight());
  CHECK(question->check({{0}}).feedback == text::strong("No"));
  CHECK(question->check({{0}}).mistake == "Trap");
  CHECK(question->picture({{0}}, Reveal::mistake, lightPalette()));
  CHECK_FALSE(question->picture({{0}}, Reveal::nothing, lightPalette()));
  CHECK_FALSE(question->picture({{2}}, Reveal::mistake, lightPalette()));
  for (const Answer& odd : {Answer{}, Answer{{1.5}}, Answer{{-1}}, Answer{{1e300}}, Answer{{1, 1}}, Answer{{NAN}}}) {
    CHECK(question->check(odd).credit == 0);
  }
}

TEST_CASE("Cards: trying every option of a choice earns nothing") {
  const auto question = written(R"({"type": "choice", "prompt": "Which?", "right": "mean", "wrong": ["median"]})");
  learn::Attempt attempt(question, {.tries = 2});
  attempt.answer(question->foreseen().front());
  CHECK(attempt.isFinished());
  CHECK(attempt.credit() == 0);
}

TEST_CASE("Cards: a cloze forgives case, spacing and hyphens, but not another word") {
  const auto question =
      written(R"({"type": "cloze", "prompt": "It is _____.", "accept": ["k-means", "Ward's", "Été", -1],
    "wrong": [{"text": "k-medoids", "why": "Near"}]})");
  for (const char* typed :
       {"K-Means", " k means ", "kmeans", "k‑means.", "k\u00A0–\u00A0means", "ward’s", "éTÉ", "−1"}) {
    CHECK_MESSAGE(question->check({.text = typed}).isRight(), typed);
  }
  for (const char* typed : {"", " - ", "means", "k-means++", "1", "\xFF\x80"}) {
    CHECK_MESSAGE(!question->check({.text = typed}).isRight(), typed);
  }
  CHECK(question->check({.text = "K medoids"}).feedback == "Near");
  CHECK(question->foreseen().size() == 4);
}

TEST_CASE("Cards: a number is right as far as its margin, and no further") {
  const auto question = written(R"({"type": "number", "prompt": "?", "answer": 0.3, "within": 0.1})");
  CHECK(question->form().note == "Within 0.1 is close enough.");
  for (const double near : {0.2, 0.3, 0.4}) CHECK(question->check({{near}}).isRight());
  for (const double far : {0.1999, 0.4001, -0.3, double{NAN}, double{INFINITY}})
    CHECK_FALSE(question->check({{far}}).isRight());
  CHECK(written(R"({"type": "number", "prompt": "?", "answer": 0.3})")->check({{0.1 + 0.2}}).isRight());
}

TEST_CASE("Cards: a question that cannot be used is refused, with the cause") {
  const auto refuses = [](const char* change, const char* cause) {
    Json stored{{"type", "choice"}, {"prompt", "Which ___?"}, {"right", "a"}, {"wrong", {"b"}}, {"accept", "a"}};
    stored.merge_patch(Json::parse(change));
    CHECK_THROWS_WITH(learn::questionFrom(stored), doctest::Contains(cause));
  };
  refuses(R"({"prompt": " "})", "needs a prompt");
  refuses(R"({"prompt": []})", "wrong kind");
  refuses(R"({"type": "essay"})", "\"essay\"");
  refuses(R"({"wrong": []})", "at least one wrong");
  refuses(R"({"wrong": ["a"]})", "given twice");
  refuses(R"({"wrong": [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]})", "at most 9");
  refuses(Json{{"right", std::string(2001, 'a')}}.dump().c_str(), "at most 2000");
  refuses(R"({"type": "cloze", "prompt": "___ and ___"})", "exactly one gap");
  refuses(R"({"type": "cloze", "accept": ["-"]})", "an answer to accept");
  refuses(R"({"type": "cloze", "wrong": ["A"]})", "both a right and a wrong");
  refuses(R"({"type": "number", "answer": "five"})", "needs a number");
  refuses(R"({"type": "number", "answer": 5, "within": -1})", "negative");
  refuses(R"({"picture": {"screen": "kmeans", "data": "blobs", "settings": {"data.count": 401}}})", "at most 400");
  refuses(R"({"picture": {"screen": "kmeans", "view": "Dendrogram"}})", "cannot show");
  refuses(R"({"picture": {"screen": "liquid"}})", "one neuron");
}

}  // namespace
}  // namespace shoal::test
