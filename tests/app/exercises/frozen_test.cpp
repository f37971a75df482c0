#include <doctest/doctest.h>

#include "app/learn/exercises/exercises.hpp"

using namespace shoal;

TEST_CASE("Exercises: those stored by version 1 are marked as they were then") {
  // NOLINTNEXTLINE(modernize-avoid-c-arrays): the length of an embedded file is not known beforehand.
  constexpr unsigned char frozen[] = {
#embed "../../fixtures/exercises-1.json"
  };
  const Json entries = Json::parse(frozen);
  CHECK(entries.size() >= 38);
  for (const Json& entry : entries) {
    INFO(entry["exercise"].dump());
    learn::SharedQuestion step = learn::questionFrom(entry["exercise"]);
    // Each step has a right answer, and then others with their credit.
    for (const Json& marked : entry["steps"]) {
      REQUIRE(step);
      for (const Json& each : marked) {
        learn::Answer answer;
        for (const double value : each[0]) answer.values.emplace_back(value);
        CHECK(step->check(answer).credit == doctest::Approx(each[1].get<double>()).epsilon(1e-3));
      }
      step = step->following({});
    }
    CHECK_FALSE(step);
  }
}
