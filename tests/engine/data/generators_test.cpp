#include "engine/data/generators.hpp"

#include <doctest/doctest.h>

#include "engine/core/distance.hpp"

namespace shoal {

TEST_CASE("a seed fixes the points, and a larger count adds to them") {
  for (int index = 0; index < 10; ++index) {
    const auto pattern = static_cast<Pattern>(index);
    const Points few = generate(pattern, {20, 1, 4}).points;
    Points more = generate(pattern, {60, 1, 4}).points;
    more.values.resize(few.values.size());
    CHECK(few == more);
    CHECK(few != generate(pattern, {20, 1, 5}).points);
  }
}

TEST_CASE("rings without scatter lie on their two circles") {
  const auto [points, classes] = generate(Pattern::rings, {100, 0, 1});
  for (int row = 0; row < points.size(); ++row) {
    CHECK(distance(points[row], std::vector<double>{6, 4}) ==
          doctest::Approx(classes[row] == 0 ? 1.3 : 3.6).epsilon(0.005));
  }
  CHECK(std::ranges::count(classes, 0) == doctest::Approx(30).epsilon(0.04));
}

TEST_CASE("impossible generator options are refused") {
  CHECK_THROWS_WITH(generate(Pattern::blobs, {.count = -1}), doctest::Contains("number of points"));
  CHECK_THROWS_WITH(generate(Pattern::blobs, {.spread = NAN}), doctest::Contains("spread"));
}

}  // namespace shoal
