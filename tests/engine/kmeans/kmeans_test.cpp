#include "engine/kmeans/kmeans.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include <doctest/doctest.h>

#include "engine/core/error.hpp"
#include "engine/kmeans/assignment.hpp"
#include "tests/support/sample_points.hpp"

namespace shoal::test {
namespace {

using doctest::Approx;

KmeansTrace fromCentres(const Points& points, const Points& centres) {
  return kmeans(points, {.k = centres.size(), .centres = centres});
}

Labels naiveNearest(const Points& points, const Points& centres) {
  Labels labels(points.size());
  for (int row = 0; row < points.size(); ++row) {
    for (int centre = 1; centre < centres.size(); ++centre) {
      if (squaredDistance(points[row], centres[centre]) < squaredDistance(points[row], centres[labels[row]])) {
        labels[row] = centre;
      }
    }
  }
  return labels;
}

bool hasError(double error, const Points& points, const Labels& labels, const Points& centres) {
  double expected = 0;
  for (int row = 0; row < points.size(); ++row) expected += squaredDistance(points[row], centres[labels[row]]);
  return std::abs(error - expected) <= 1e-11 * expected;
}

bool movedToMean(const Points& points, const Labels& labels, int cluster, Point before, Point after) {
  const auto size = std::ranges::count(labels, cluster);
  if (size == 0) return std::ranges::equal(before, after);
  for (int column = 0; column < points.dims; ++column) {
    long double sum = 0;
    long double magnitude = 0;
    for (int row = 0; row < points.size(); ++row) {
      if (labels[row] != cluster) continue;
      sum += points[row][column];
      magnitude += std::abs(points[row][column]);
    }
    if (std::abs(after[column] - sum / size) > 1e-15 * magnitude / size) return false;
  }
  return true;
}

/// Redoes each round the slow way, from the centres that the trace says it began with.
void checkEveryRound(const Points& points, const KmeansTrace& trace) {
  Labels previous = trace.start.seeds.isPartition() ? trace.start.seeds.groups : Labels(points.size(), -1);
  for (int number = 0; number < std::ssize(trace.rounds); ++number) {
    CAPTURE(number);
    const KmeansRound& round = trace.rounds[number];
    const Points& before = trace.centresBefore(number);
    const Labels labels = naiveNearest(points, before);
    int changed = 0;
    for (int row = 0; row < points.size(); ++row) changed += labels[row] != previous[row];
    REQUIRE(round.changed == changed);
    REQUIRE((changed == 0) == (number + 1 == std::ssize(trace.rounds)));
    REQUIRE(labelsInRound(points, trace, number) == labels);
    REQUIRE(hasError(round.errorAfterAssign, points, labels, before));
    REQUIRE(hasError(round.errorAfterMove, points, labels, round.centres));
    for (int cluster = 0; cluster < before.size(); ++cluster) {
      REQUIRE(round.sizes[cluster] == std::ranges::count(labels, cluster));
      REQUIRE(movedToMean(points, labels, cluster, before[cluster], round.centres[cluster]));
    }
    previous = labels;
  }
  CHECK(trace.converged);
}

TEST_CASE("kmeans: Han and Kamber's eight points") {
  const Points points{{2, 10, 2, 5, 8, 4, 5, 8, 7, 5, 6, 4, 1, 2, 4, 9}, 2};
  const KmeansTrace trace = fromCentres(points, points.select(std::vector{0, 3, 6}));
  REQUIRE(trace.rounds.size() == 4);
  CHECK(labelsInRound(points, trace, 0) == Labels{0, 2, 1, 1, 1, 1, 2, 1});
  CHECK(labelsInRound(points, trace, 1) == Labels{0, 2, 1, 1, 1, 1, 2, 0});
  CHECK(trace.labels == Labels{0, 2, 1, 0, 1, 1, 2, 0});
  CHECK(trace.rounds[0].centres.values == std::vector<double>{2, 10, 6, 6, 1.5, 3.5});
  CHECK(trace.rounds[1].centres.values == std::vector<double>{3, 9.5, 6.5, 5.25, 1.5, 3.5});
  CHECK(trace.centres().values == std::vector<double>{11.0 / 3, 9, 7, 13.0 / 3, 1.5, 3.5});
  CHECK(trace.rounds[0].errorAfterMove == Approx(37));
  CHECK(trace.rounds[1].errorAfterMove == Approx(23.25));
  CHECK(trace.error() == Approx(43.0 / 3));
}

TEST_CASE("kmeans: the exercise from a partition in An Introduction to Statistical Learning") {
  const Points points{{1, 4, 1, 3, 0, 4, 5, 1, 6, 2, 4, 0}, 2};
  const KmeansTrace trace = kmeans(points, {.k = 2, .labels = Labels{0, 0, 1, 1, 0, 1}});
  CHECK(trace.start.centres.values == std::vector<double>{8.0 / 3, 3, 3, 5.0 / 3});
  CHECK(trace.rounds[0].changed == 2);
  CHECK(trace.labels == Labels{0, 0, 0, 1, 1, 1});
  CHECK(trace.centres().values == std::vector<double>{2.0 / 3, 11.0 / 3, 5, 1});
  CHECK(kmeans(points, {.k = 2, .labels = trace.labels}).rounds.size() == 1);
}

TEST_CASE("kmeans: an empty cluster keeps its centre") {
  const KmeansTrace trace = fromCentres(line({100, 101, 110, 111}), line({100, 111, 500}));
  CHECK(trace.centres() == line({100.5, 110.5, 500}));
  CHECK(trace.rounds[0].sizes == std::vector{2, 2, 0});
  CHECK(trace.error() == 1);
}

TEST_CASE("kmeans: the errors after each move, and a run cut short") {
  const Points points = line({0, 2, 3, 10});
  const KmeansTrace trace = fromCentres(points, line({0, 2}));
  REQUIRE(trace.rounds.size() == 4);
  CHECK(trace.rounds[0].errorAfterMove == Approx(38));
  CHECK(trace.rounds[1].errorAfterMove == Approx(26.5));
  CHECK(trace.rounds[2].errorAfterMove == Approx(14.0 / 3));

  const KmeansTrace cut = kmeans(points, {.k = 2, .centres = line({0, 2}), .maxRounds = 2});
  CHECK_FALSE(cut.converged);
  CHECK(cut.labels == Labels{0, 0, 1, 1});
  CHECK(cut.error() == 26.5);
}

TEST_CASE("kmeans: a tie goes to the lowest centre, and is reported") {
  const Points points = line({0, 2, 4});
  CHECK(fromCentres(points, line({0, 4})).labels == Labels{0, 0, 1});
  CHECK(tiedRows(points, line({0, 4})) == std::vector{1});
  CHECK(tiedRows(points, line({2})).empty());

  const CentreChoice choice = chooseCentre(points[1], line({7, 4, 0}));
  CHECK(choice.distances == std::vector<double>{5, 2, 2});
  CHECK(choice.nearest == 1);
  CHECK(choice.runnerUp == 2);
  CHECK(choice.tiedCentres == std::vector{1, 2});
  CHECK(chooseCentre(line({0.2})[0], line({0.1, 0.3})).tiedCentres == std::vector{0, 1});
  CHECK(chooseCentre(points[0], line({3})).runnerUp == -1);
}

TEST_CASE("kmeans: one point, and identical points") {
  for (const int count : {1, 3, 500}) {
    const KmeansTrace trace = kmeans(line(std::vector(count, 0.1)), {.k = 1});
    CHECK(trace.centres() == line({0.1}));
    CHECK(trace.error() == 0);
    CHECK(trace.converged);
  }
}

TEST_CASE("kmeans: bad input is refused with its cause") {
  const Points points{{1, 1, 1, 1, 1, 1, 5, 5, 5, 5}, 2};
  const auto refuses = [](const Points& data, const KmeansOptions& options, const char* cause) {
    CHECK_THROWS_WITH_AS(kmeans(data, options), doctest::Contains(cause), InputError);
  };
  const double nan = std::numeric_limits<double>::quiet_NaN();
  refuses(points, {.k = 3}, "only 2 distinct points");
  refuses(points, {.k = std::numeric_limits<int>::max()}, "only 2 distinct points");
  refuses(points, {.k = 0}, "k must be at least 1");
  refuses({}, {.k = 1}, "no points");
  refuses(line({1, nan}), {.k = 1}, "Row 2, column 1 is not a number");
  refuses(points, {.k = 2, .maxRounds = 0}, "maxRounds");
  refuses(points, {.k = 2, .centres = Points{{1, 1}, 2}}, "number of starting centres is 1");
  refuses(points, {.k = 2, .centres = line({1, 2})}, "columns");
  refuses(points, {.k = 1, .centres = Points{{1, nan}, 2}}, "Centre 1");
  refuses(points, {.k = 2, .labels = Labels{0, 1}}, "2 starting labels for 5 points");
  refuses(points, {.k = 2, .labels = Labels{0, 1, 2, 0, 0}}, "Row 3 has the label 2");
  refuses(points, {.k = 2, .labels = Labels{0, 0, 0, 0, 0}}, "No point has the label 1");
  refuses(points, {.k = 1, .centres = Points{{1, 1}, 2}, .labels = Labels(5)}, "not from both");
}

TEST_CASE("kmeans: every round agrees with the textbook procedure") {
  Random random(1);
  Seed seed = 0;
  for (const int dims : {1, 2, 3, 4, 5, 9}) {
    for (const int k : {2, 5, 11}) {
      CAPTURE(dims);
      CAPTURE(k);
      const int count = 300 + random.below(300);
      Points offset = scattered(random, count, dims);
      for (double& value : offset.values) value += 1e12;
      for (const Points& points :
           {scattered(random, count, dims), onGrid(random, count, dims, 12 / dims + 2), offset}) {
        ++seed;
        checkEveryRound(points, kmeans(points, {.k = k, .seeding = static_cast<Seeding>(seed % 5), .seed = seed}));
      }
    }
  }
}

TEST_CASE("kmeans: many centres, some of them in the same place") {
  Random random(2);
  for (const int dims : {2, 6}) {
    const Points points = onGrid(random, 500, dims, 16);
    Points centres = onGrid(random, 70, dims, 16);
    centres.append(points[0]);
    centres.append(points[0]);
    checkEveryRound(points, fromCentres(points, centres));
  }
}

TEST_CASE("kmeans: gaps and scales that rounded coordinates cannot hold") {
  Random random(4);
  for (const double scale : {1e-120, 1.0, 1e100}) {
    for (const double apart : {0.0, 1e3, 1e9}) {
      CAPTURE(scale);
      CAPTURE(apart);
      Points points = onGrid(random, 120, 5, 3);
      for (double& value : points.values) value = scale * (value + 1e-9 * random.below(3));
      for (int row = 0; row < points.size(); row += apart > 1e3 ? 2 : 50) points[row][0] += scale * apart;
      checkEveryRound(points, kmeans(points, {.k = 35, .seeding = Seeding::randomPoints}));
    }
  }
}

TEST_CASE("kmeans: remote outliers that pass through a cluster leave no mark on it") {
  Random random(3);
  for (const int dims : {1, 5}) {
    Points points = scattered(random, 150, dims);
    for (const double outlier : {1.1e36, 1.3e36, 1.7e36, 3.3e70, 7.7e100}) points.append(std::vector(dims, outlier));
    checkEveryRound(points, fromCentres(points, points.select(std::vector{0, 1, 2, 3, 4})));
  }
}

}  // namespace
}  // namespace shoal::test
