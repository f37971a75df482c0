#include <algorithm>
#include <cmath>
#include <set>

#include <doctest/doctest.h>

#include "engine/core/error.hpp"
#include "engine/kmeans/assignment.hpp"
#include "engine/kmeans/restarts.hpp"
#include "tests/support/sample_points.hpp"

namespace shoal::test {
namespace {

TEST_CASE("kmeans seeding: coincident points never share a centre") {
  for (int seeding = 0; seeding < 5; ++seeding) {
    for (Seed seed = 0; seed < 10; ++seed) {
      const KmeansTrace trace = kmeans(line({2, 2, 2, 2, 9}), {2, static_cast<Seeding>(seeding), seed});
      CHECK(std::set(trace.centres().values.begin(), trace.centres().values.end()) == std::set{2.0, 9.0});
    }
  }
}

TEST_CASE("kmeans seeding: the odds of a pick, worked by hand") {
  const Points points = line({0, 1, 3, 10, 10, 0});
  const Seeds seeds{.rows = {0, 3, 2}};
  const PickOdds odds = oddsOfPick(points, Seeding::kmeansPlusPlus, seeds, 2);
  CHECK(odds.nearest == Labels{0, 0, 0, 1, 1, 0});
  CHECK(odds.distances == std::vector<double>{0, 1, 3, 0, 0, 0});
  CHECK(odds.probabilities == std::vector<double>{0, 0.1, 0.9, 0, 0, 0});
  CHECK(oddsOfPick(points, Seeding::farthestFirst, seeds, 1).probabilities == std::vector<double>{0, 0, 0, 1, 0, 0});
  CHECK(oddsOfPick(points, Seeding::randomPoints, seeds, 2).probabilities == std::vector<double>{0, 0.5, 0.5, 0, 0, 0});
  CHECK(oddsOfPick(points, Seeding::farthestFirst, seeds, 0).probabilities == std::vector(6, 1.0 / 6));
}

TEST_CASE("kmeans seeding: picks come as often as their odds say") {
  const Points points = line({0, 1, 3, 3});
  constexpr int draws = 1500;
  for (const Seeding seeding : {Seeding::kmeansPlusPlus, Seeding::randomPoints, Seeding::farthestFirst}) {
    std::vector<double> surplus(points.size());
    for (Seed seed = 0; seed < draws; ++seed) {
      const Seeds seeds = chooseSeeds(points, 2, seeding, seed);
      ++surplus[seeds.rows[1]];
      const PickOdds odds = oddsOfPick(points, seeding, seeds, 1);
      std::ranges::transform(surplus, odds.probabilities, surplus.begin(), std::minus());
    }
    // Three standard deviations of a fair coin.
    for (const double value : surplus) CHECK(std::abs(value) < 1.5 * std::sqrt(draws));
  }
}

TEST_CASE("kmeans seeding: a partition is even, and a sample's groups follow its gaps") {
  Points points = line({});
  for (int row = 0; row < 90; ++row) points.values.push_back(row % 3 * 1000 + row);
  const Seeds partition = chooseSeeds(points, 4, Seeding::randomPartition, 1);
  CHECK(std::ranges::count(partition.groups, 0) == 23);
  CHECK(std::ranges::count(partition.groups, 3) == 22);
  CHECK(partition != chooseSeeds(points, 4, Seeding::randomPartition, 2));

  const KmeansStart start = kmeansStart(points, {.k = 3, .seeding = Seeding::hierarchical});
  CHECK(std::set(start.seeds.rows.begin(), start.seeds.rows.end()).size() == 45);
  Labels byGap;
  for (const int row : start.seeds.rows) byGap.push_back(row % 3);
  CHECK(start.seeds.groups == numberedByFirstRow(byGap));
  CHECK(nearestCentres(points.select(start.seeds.rows), start.centres) == start.seeds.groups);
}

TEST_CASE("kmeans restarts: each replays from its seed, and equal partitions share a number") {
  Random random(1);
  for (const int dims : {2, 5}) {
    const Points points = scattered(random, 14, dims);
    KmeansOptions options{.k = 3, .seeding = Seeding::randomPoints, .seed = 0xfffffff8};
    const Restarts restarts = kmeansRestarts(points, options, 30);
    REQUIRE(restarts.ranked.size() == 30);
    CHECK(std::ranges::is_sorted(restarts.ranked, {}, &Restart::error));
    CHECK(restarts.best.centres() == restarts.ranked[0].centres);
    std::vector<Labels> partitions;
    for (const Restart& restart : restarts.ranked) {
      options.seed = restart.seed;
      const KmeansTrace replay = kmeans(points, options);
      CHECK(replay.centres() == restart.centres);
      CHECK(replay.error() == restart.error);
      const Labels partition = numberedByFirstRow(replay.labels);
      if (!std::ranges::contains(partitions, partition)) partitions.push_back(partition);
      CHECK(partitions.at(restart.optimum) == partition);
    }
    CHECK((partitions.size() > 1 && partitions.size() < 30));
  }
  CHECK_THROWS_AS(kmeansRestarts(line({1}), {.k = 1}, 0), InputError);
  CHECK_THROWS_AS(kmeansRestarts(line({1}), {.k = 1, .centres = line({1})}, 2), InputError);
}

TEST_CASE("kmeans elbow: worked by hand, up to the number of distinct points") {
  const std::vector<ElbowPoint> curve = elbow(line({0, 2, 10, 10, 13}), {.restarts = 10});
  REQUIRE(curve.size() == 4);
  const std::vector<double> errors{128, 8, 2, 0};
  const std::vector<double> meanDistances{4.8, 1.2, 0.4, 0};
  for (int index = 0; index < 4; ++index) {
    CHECK(curve[index].centres.size() == index + 1);
    CHECK(curve[index].error == errors[index]);
    CHECK(curve[index].meanDistance == meanDistances[index]);
  }
}

}  // namespace
}  // namespace shoal::test
