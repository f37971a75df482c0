#include <doctest/doctest.h>

#include "tests/app/teach/samples.hpp"

namespace shoal::test {

using namespace learn;

namespace {

Script scriptOf(const std::string& source, const Result& result) { return Script::from(source, storedResult(result)); }

std::string reasonFor(const Gradebook& book, int script) {
  const auto found = std::ranges::find(book.setAside, script, &Remark::script);
  return found == book.setAside.end() ? "" : found->reason;
}

}  // namespace

TEST_CASE("Teach: the gradebook, the difficulties and the mistakes of a small class") {
  const Assignment set = quiz();
  const std::vector scripts{
      scriptOf("c.txt", quizResult(set, "=s003", {1, 2}, 0)), scriptOf("a.txt", quizResult(set, "s001", {0}, 1)),
      scriptOf("b.txt", quizResult(set, "S002", {1, 0}, -1)), Script::from("d.txt", "", "It is empty.")};
  const Gradebook book = gradebookOf({set}, scripts);
  CHECK(book.csv(scripts) ==
        "\uFEFFStudent,Name,Points,Out of,Q1,Q2,Mistakes,File,Note\r\n"
        "'=s003,,0,5,0,0,Q1: Took a medoid,c.txt,\r\n"
        "s001,,5,5,2,3,,a.txt,\r\n"
        "S002,,2,5,2,0,Q1: Took a medoid | Q2: Subtracted,b.txt,\r\n"
        ",,,,,,,d.txt,Not marked. It is empty.\r\n");
  CHECK(book.meanPoints() == doctest::Approx(7.0 / 3));
  CHECK(book.questions[0].credit == doctest::Approx(2.0 / 3));
  CHECK(book.questions[0].firstCredit == doctest::Approx(1.0 / 3));
  CHECK(book.questions[1].unanswered == 1);
  REQUIRE(book.mistakes.size() == 2);
  CHECK(book.mistakes[0].name == "Took a medoid");
  CHECK(book.mistakes[0].rows == std::vector{0, 2});
}

TEST_CASE("Teach: the same wrong answer to two written questions is two mistakes") {
  Assignment set = quiz();
  set.items[1].pool = {set.items[0].pool[0]};
  learn::Submission submission(set, "s001");
  for (learn::Attempt& attempt : submission.attempts()) attempt.answer({{1}});
  submission.handIn(1000);
  const Gradebook book = gradebookOf({set}, {scriptOf("a.txt", submission.result())});
  REQUIRE(book.mistakes.size() == 2);
  CHECK(book.mistakes[0].items != book.mistakes[1].items);
}

TEST_CASE("Teach: a claimed score, a try too many and a friend's variant earn nothing") {
  const Assignment set = quiz();
  Result extraTry = quizResult(set, "s001", {1, 2}, 0);
  extraTry.work[0][0]["answers"].push_back(Json::array({0}));
  extraTry.work[1][0]["credit"] = 1;
  std::string stored = storedResult(extraTry);
  stored.insert(stored.find('{') + 1, R"("score":5,"points":5,)");
  Result copied = quizResult(set, "s002", {}, 1);
  for (int id = 3; set.variantFor(copied.student, 1) == set.variantFor("s002", 1); ++id)
    copied.student = fmt::format("s{:03}", id);
  const Gradebook book = gradebookOf({set}, {Script::from("a", stored), scriptOf("b", copied)});
  REQUIRE(book.rows.size() == 2);
  CHECK(book.meanPoints() == 0);
}

TEST_CASE("Teach: whatever is not marked is listed with its reason") {
  Master master{quiz()};
  master.handOut();
  master.draft.items[0].points = 4;
  const Assignment& set = master.draft;
  Assignment other = quiz();
  other.id = "other";
  Assignment lost = quiz();
  lost.tries = 9;
  Result shortened = quizResult(set, "s004", {0}, 1);
  shortened.work.erase(1);
  Result garbled = quizResult(set, "s005", {0}, 1);
  garbled.work[0] = 7;
  const std::string whole = storedResult(quizResult(set, "s006", {0}, 1));
  std::string newer = whole;
  newer.replace(newer.find("\"version\":1"), 11, "\"version\":2");

  const std::vector scripts{scriptOf("late", quizResult(set, "s001", {0}, 1, 2000)),
                            scriptOf("early", quizResult(set, " S001", {0}, -1, 1000)),
                            scriptOf("copy", quizResult(set, "s001", {0}, 1, 3000)),
                            scriptOf("old", quizResult(quiz(), "s002", {0}, 1)),
                            scriptOf("other", quizResult(other, "s003", {0}, 1)),
                            scriptOf("lost", quizResult(lost, "s003", {0}, 1)),
                            scriptOf("shortened", shortened),
                            scriptOf("garbled", garbled),
                            Script::from("cut", whole.substr(0, 60)),
                            Script::from("newer", newer),
                            Script::from("forged", storedAssignment(lost))};
  const Gradebook book = gradebookOf(master, scripts);
  REQUIRE(book.rows.size() == 2);
  CHECK(book.rows[0].points == 4);
  CHECK(book.rows[1].points == 7);
  CHECK(book.rows[1].who == "s001 · result 2");
  int script = 2;
  for (const char* reason : {"duplicate of late", "an earlier edit", "another assignment", "another edit",
                             "do not match", "damaged", "cut short", "newer release", "not a result"}) {
    CAPTURE(reason);
    CHECK(reasonFor(book, script++).contains(reason));
  }
  CHECK(book.rows.size() + book.setAside.size() == scripts.size());
  // The earlier edition is marked by its own points.
  CHECK(gradebookOf(master, {scripts[3]}).rows.at(0).points == 5);
}

}  // namespace shoal::test
