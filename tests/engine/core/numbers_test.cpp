#include <cmath>
#include <numbers>

#include <doctest/doctest.h>

#include "engine/core/distance.hpp"
#include "engine/core/portable_math.hpp"
#include "engine/core/random.hpp"
#include "tests/support/sample_points.hpp"

namespace shoal {

TEST_CASE("portable functions agree with the standard library") {
  Random random(1);
  for (int trial = 0; trial < 2000; ++trial) {
    const double x = random.uniform(-700, 700);
    CHECK(portable::exp(x) / std::exp(x) == doctest::Approx(1).epsilon(1e-15));
    CHECK(portable::log(std::exp(x)) == doctest::Approx(x).epsilon(1e-15));
    const double turns = random.uniform(-2, 2);
    CHECK(portable::sinTurns(turns) == doctest::Approx(std::sin(2 * std::numbers::pi * turns)).epsilon(4e-15));
    CHECK(portable::cosTurns(turns) == doctest::Approx(std::cos(2 * std::numbers::pi * turns)).epsilon(4e-15));
  }
}

TEST_CASE("normal draws have the mean and spread asked for") {
  Random random(2);
  constexpr int draws = 20000;
  double sum = 0;
  double squares = 0;
  for (int draw = 0; draw < draws; ++draw) {
    const double value = random.normal(5, 2);
    sum += value;
    squares += (value - 5) * (value - 5);
  }
  CHECK(sum / draws == doctest::Approx(5).epsilon(0.01));
  CHECK(squares / draws == doctest::Approx(4).epsilon(0.03));
}

TEST_CASE("the three metrics on a 3-4-5 triangle") {
  const Points points = Points::fromRows({{3, 0}, {0, 4}});
  CHECK(Space(points).distance(0, 1) == 5);
  CHECK(Space(points, Metric::manhattan).distance(0, 1) == 7);
  CHECK(Space(points, Metric::cosine).distance(0, 1) == 1);
}

TEST_CASE("undefined distances are refused by name") {
  CHECK_THROWS_WITH(requireFinite(Points::fromRows({{1, 2}, {3, NAN}})), "Row 2, column 2 is not a number (NaN).");
  CHECK_THROWS_WITH(Points::fromRows({{1, 2}, {3}}), "Row 2 has 1 coordinates, but row 1 has 2.");
  CHECK_THROWS_WITH(directions(test::line({1, 0})), doctest::Contains("Row 2 lies at the origin"));
  CHECK_THROWS_WITH(requireDistances({{0, 1, 2, 0}, 2}), doctest::Contains("not symmetric"));
}

}  // namespace shoal
