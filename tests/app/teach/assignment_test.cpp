#include <set>

#include <doctest/doctest.h>

#include "app/learn/teach/identity.hpp"
#include "app/learn/teach/own_question.hpp"
#include "tests/app/driver.hpp"
#include "tests/app/teach/samples.hpp"

namespace shoal::test {

using namespace learn;

TEST_CASE("Teach: one name is one student however it is typed") {
  CHECK(studentKey("  S001\u00A0 B\u200B\t") == "s001 b");
  CHECK(studentKey("ÉÑØ ŁŠŽĞ Ș") == "éñø łšžğ ș");
  CHECK(studentKey("ΆΣΩΣ ЁЖЇ") == studentKey("άσως ёжї"));
  CHECK(studentKey("O’X") == "o'x");
  CHECK(studentKey("学生 ×") == "学生 ×");
  CHECK(studentKey("é") != studentKey("e"));
}

TEST_CASE("Teach: consecutive ids spread evenly over the variants, and independently for each question") {
  Assignment assignment = quiz();
  assignment.items[0] = assignment.items[1];
  std::array<int, 9> counts{};
  for (int id = 0; id < 900; ++id) {
    const std::string student = fmt::format("s{:03}", id);
    ++counts[3 * assignment.variantFor(student, 0) + assignment.variantFor(student, 1)];
  }
  // 100 each, with a standard deviation of 9.4.
  for (const int count : counts) CHECK(std::abs(count - 100) < 35);
}

TEST_CASE("Teach: the edition follows what can change a mark") {
  const Assignment original = quiz();
  CHECK(readAssignment(storedAssignment(original)) == original);
  CHECK(fingerprint(Json::parse("[1, 0]")) == fingerprint(Json::parse("[1.0, -0.0]")));
  Assignment edited = original;
  edited.title = "Week one";
  edited.instructions = "By Friday";
  CHECK(edited.edition() == original.edition());
  std::set<std::string> editions{edited.edition()};
  const std::vector<std::function<void()>> edits{
      [&] { edited.tries = 3; },           [&] { edited.feedback = Feedback::never; },
      [&] { edited.items[0].points = 5; }, [&] { edited.items[1].pool[2]["answer"] = 14; },
      [&] { edited.hints = false; },       [&] { std::swap(edited.items[0], edited.items[1]); }};
  for (const auto& edit : edits) {
    edit();
    CHECK(editions.insert(edited.edition()).second);
  }
}

TEST_CASE("Teach: a bad assignment is refused with its cause") {
  const auto refusal = [](const char* path, const Json& value) {
    Json stored = assignmentJson(quiz());
    stored[Json::json_pointer(path)] = value;
    return failureOf([&] { readAssignment("shoal-assignment\n" + stored.dump()); }).value_or("");
  };
  CHECK(refusal("/version", 2).contains("newer release"));
  CHECK(refusal("/items/0/points", -1).contains("\"points\""));
  CHECK(refusal("/items/1/pool", Json::array()).contains("variants"));
  CHECK(refusal("/items/1/pool/2/answer", "x").starts_with("Question 2"));
  CHECK(refusal("/items", Json::array()).contains("no questions"));
  CHECK(refusal("/title", 3).contains("wrong kind"));
  const std::string deep = R"(shoal-assignment
{"x":)" + std::string(20'000, '[') +
                           std::string(20'000, ']') + "}";
  CHECK(failureOf([&] { readAssignment(deep); }).value_or("").contains("damaged"));
}

TEST_CASE("Teach: every ready assignment can be done for full marks") {
  REQUIRE(readyOutlines().size() == 5);
  for (const Json& outline : readyOutlines()) {
    CAPTURE(outline["title"].dump());
    const Assignment assignment = readAssignment(storedHandout(readyAssignment(outline, 1)));
    Submission submission(assignment, "s001");
    for (Attempt& attempt : submission.attempts()) {
      for (; !attempt.isFinished(); attempt.goOn()) attempt.answer(attempt.parts().back().question->solution());
    }
    CHECK(submission.points() == 10);
    for (const Assignment::Item& item : assignment.items) CHECK(item.pool.size() > 1);
  }
}

TEST_CASE("Teach: asking for more variants keeps those that there were") {
  Assignment assignment = quiz();
  assignment.items.push_back(drawnItem({{"exercise", "kmeans.assign"}, {"seed", 5}}, 2));
  const Assignment before = assignment;
  setVariants(assignment, 8);
  CHECK(assignment.items[2].pool.size() == 8);
  CHECK(assignment.items[1] == before.items[1]);
  setVariants(assignment, 2);
  CHECK(assignment.items == before.items);
}

TEST_CASE("Teach: a teacher's own question is marked as typed, and can be edited again") {
  using Type = OwnQuestion::Type;
  const OwnQuestion number{Type::number, "How far?", "sqrt(8)", "0,05", {{"4", "That is Manhattan."}, {}},
                           "Pythagoras"};
  const SharedQuestion asked = questionFrom(number.stored());
  CHECK(asked->check({{2.8}}).isRight());
  CHECK_FALSE(asked->check({{2.7}}).isRight());
  CHECK(asked->check({{4.0}}).mistake == "Answered “4”");
  const OwnQuestion cloze{Type::cloze, "It moves to the ___.", "mean; average"};
  CHECK(questionFrom(cloze.stored())->check({.text = "Average"}).isRight());
  for (const OwnQuestion& own : {number, cloze}) CHECK(OwnQuestion::from(own.stored()).stored() == own.stored());
  CHECK(
      failureOf([] { OwnQuestion{Type::number, "?", "many"}.stored(); }).value_or("").starts_with("The right answer"));
}

TEST_CASE("Teach: opening a teacher's file loses no edition, and never replaces a newer record") {
  FakeHost host;
  Store store(host);
  Master here{quiz()};
  here.draft.tries = 5;
  keepMaster(store, here);
  Master arrived{quiz()};
  arrived.handOut();
  arrived.draft.tries = 1;
  const Master kept = adoptMaster(store, readMaster(storedMaster(arrived)).value_or(Master{}));
  CHECK(kept.draft == arrived.draft);
  CHECK(kept.editions() == std::vector{quiz(), here.draft, arrived.draft});
  CHECK_FALSE(readMaster(storedHandout(quiz())));

  const Json newer{{"version", 2}};
  store.set(masterKey("quiz"), newer);
  CHECK_THROWS(adoptMaster(store, arrived));
  CHECK(store.get(masterKey("quiz")) == newer);
  CHECK(shelved(store, Shelf::set).at(0).problem.contains("newer release"));
}

}  // namespace shoal::test
