#include "app/learn/paper/marking_scheme.hpp"

#include <doctest/doctest.h>

#include "app/learn/exercises/exercises.hpp"
#include "app/learn/exercises/own_data.hpp"
#include "app/learn/paper/variants.hpp"

namespace shoal::learn {
namespace {

std::vector<std::string> rightTexts(const Gap& gap) {
  std::vector<std::string> texts;
  for (const Gap::Reply& reply : gap.replies) {
    if (reply.isRight()) texts.push_back(reply.text);
  }
  return texts;
}

/// Marks one value as somebody with only the scheme would.
bool schemeAccepts(const Gap& gap, double value) {
  const auto found = std::ranges::find_if(
      gap.replies, [&](const Gap::Reply& reply) { return reply.low - 1e-12 <= value && value <= reply.high + 1e-12; });
  return found != gap.replies.end() && found->isRight();
}

SharedQuestion askedOnLine(const std::vector<double>& places, exercises::Problem problem) {
  auto data = std::make_shared<Dataset>(Dataset{.points = {places, 1}, .columns = {"x"}});
  auto positions = std::make_shared<std::vector<Vec>>();
  for (const double place : places) positions->push_back({place, 0});
  auto stage = std::make_shared<Stage>(Stage{.data = data});
  stage->points = problem.points = std::make_shared<const Points>(data->points);
  stage->positions = positions;
  return questionFor(std::move(problem), stage);
}

}  // namespace

TEST_CASE("Paper: a scheme accepts each tied pair, and no mixture of them") {
  const auto gaps = markingScheme(*askedOnLine({0, 1, 5, 6}, {.task = exercises::Task::merge}));
  REQUIRE(gaps.size() == 1);
  CHECK(gaps[0].replies.size() == 6);
  CHECK(rightTexts(gaps[0]) == std::vector<std::string>{"A and B", "C and D"});
}

TEST_CASE("Paper: a scheme gives a point midway between two centres to either") {
  const auto gaps = markingScheme(*askedOnLine({0, 2, 4}, {.task = exercises::Task::assign, .centres = {{0, 4}, 1}}));
  REQUIRE(gaps.size() == 3);
  CHECK(rightTexts(gaps[0]).size() == 1);
  CHECK(rightTexts(gaps[1]).size() == 2);
  CHECK(rightTexts(gaps[0]) != rightTexts(gaps[2]));
}

TEST_CASE("Paper: a scheme takes a cut anywhere from one merge to just under the next") {
  // The merges are at 1, 3 and 6.
  const Json cut{{"type", "exercise"}, {"kind", "hca.cut"}, {"k", 2}, {"tree", {0, 1, 1, 2, 4, 3, 3, 5, 6}}};
  const auto gaps = markingScheme(*questionFrom(cut));
  REQUIRE(gaps.size() == 1);
  for (const double height : {3.0, 4.5, 5.99}) CHECK(schemeAccepts(gaps[0], height));
  for (const double height : {2.99, 6.0}) CHECK_FALSE(schemeAccepts(gaps[0], height));
}

TEST_CASE("Paper: a scheme finds the margin that a teacher allowed, at any scale") {
  for (const auto [answer, within] :
       {std::pair{2.5, 0.05}, {-4000.0, 25.0}, {0.00031, 0.00002}, {12.0, 0.0}, {1234567.5, 0.01}}) {
    const auto gaps =
        markingScheme(*questionFrom({{"type", "number"}, {"prompt", "?"}, {"answer", answer}, {"within", within}}));
    CAPTURE(answer);
    REQUIRE(gaps.size() == 1);
    CHECK(std::abs(gaps[0].replies[0].low - (answer - within)) <= within * 1e-3);
    CHECK(std::abs(gaps[0].replies[0].high - (answer + within)) <= within * 1e-3);
  }
}

TEST_CASE("Paper: every kind of exercise has a scheme that marks as the exercise does") {
  Random random(1);
  for (const ExerciseKind& kind : exerciseKinds()) {
    CAPTURE(std::string(kind.key));
    const SharedQuestion question = questionFrom(generateExercise(kind.key, 1, 7));
    CHECK(question->outline().has_value() == kind.isWholeRun);
    const std::vector<Gap> gaps = markingScheme(*question);
    REQUIRE_FALSE(gaps.empty());
    if (gaps[0].kind == Gap::Kind::oneOf) {
      for (const Gap& gap : gaps) CHECK(rightTexts(gap).size() < gap.replies.size());
      for (const Gap& gap : gaps) CHECK_FALSE(rightTexts(gap).empty());
    }
    const Answer solution = question->solution();
    if (gaps[0].kind != Gap::Kind::number || gaps.size() != solution.values.size()) continue;
    for (int trial = 0; trial < 12; ++trial) {
      const int index = random.below(static_cast<int>(gaps.size()));
      Answer answer = solution;
      // To two decimal places, as a student would give it.
      answer.values[index] = std::round(100 * (*solution.values[index] + random.normal(0, 0.2))) / 100;
      CAPTURE(*answer.values[index]);
      CHECK(schemeAccepts(gaps[index], *answer.values[index]) == question->check(answer).isRight());
    }
  }
}

}  // namespace shoal::learn
