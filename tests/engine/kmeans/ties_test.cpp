#include "engine/kmeans/ties.hpp"

#include <doctest/doctest.h>

#include "engine/kmeans/kmedoids.hpp"

namespace shoal::test {

TEST_CASE("ties: k-means goes on from the centre that was chosen for a point halfway between two") {
  const Points points = Points::fromRows({{0}, {2}, {4}});
  const KmeansOptions options{.k = 2, .centres = Points::fromRows({{0}, {4}})};
  CHECK(kmeans(points, options).labels == Labels{0, 0, 1});
  const KmeansTrace trace = kmeansWithTies(points, options, std::array{CentreTie{0, 1, 1}});
  CHECK(trace.labels == Labels{0, 1, 1});
  CHECK(trace.centres().values == std::vector<double>{0, 3});
  CHECK(trace.rounds.size() == 2);
  CHECK(trace.rounds[0].errorAfterAssign == 4);
  CHECK(trace.error() == 2);
  for (const CentreTie stale : {CentreTie{0, 0, 1}, {1, 1, 1}, {0, 3, 1}, {0, -1, 1}, {0, 1, 2}}) {
    CHECK(kmeansWithTies(points, options, std::array{stale}).labels == Labels{0, 0, 1});
  }
}

TEST_CASE("ties: whatever is chosen, each round of k-means assigns to a nearest centre and moves to the means") {
  int changed = 0;
  for (Seed seed = 0; seed < 60; ++seed) {
    Random random(seed);
    Points points{.dims = 1};
    for (int row = 0; row < 9; ++row) points.values.push_back(row + random.below(2));
    std::vector<CentreTie> ties;
    for (int index = 0; index < 36; ++index) ties.push_back({index / 9, index % 9, random.below(3)});
    const KmeansOptions options{.k = 3, .seeding = Seeding::randomPoints, .seed = seed};
    const KmeansTrace trace = kmeansWithTies(points, options, ties);
    changed += trace.labels == kmeans(points, options).labels ? 0 : 1;

    Labels before;
    for (int round = 0; round < std::ssize(trace.rounds); ++round) {
      const Labels labels = labelsInRound(points, trace, ties, round);
      const std::vector<double>& centres = trace.centresBefore(round).values;
      std::array<double, 3> sums{};
      for (int row = 0; row < 9; ++row) {
        const double value = points.values[row];
        for (const double other : centres)
          REQUIRE(std::abs(value - centres[labels[row]]) <= std::abs(value - other) + 1e-9);
        sums[labels[row]] += value;
      }
      for (int centre = 0; centre < 3; ++centre) {
        const auto size = static_cast<double>(std::ranges::count(labels, centre));
        REQUIRE(trace.rounds[round].centres.values[centre] * size == doctest::Approx(sums[centre]));
      }
      REQUIRE((labels == before) == (round + 1 == std::ssize(trace.rounds)));
      before = labels;
    }
  }
  CHECK(changed > 5);
}

TEST_CASE("ties: k-medoids takes the chosen centre, and the chosen one of two equal medoids") {
  const Points points = Points::fromRows({{0}, {2}, {4}});
  KmedoidsOptions options{.k = 2, .medoids = std::vector{0, 2}};
  CHECK(kmedoids(points, options).labels == Labels{0, 0, 1});
  options.centreTies = {{0, 1, 1}};
  options.medoidTies = {{0, 1, 1}, {0, 0, 2}};
  const KmedoidsTrace trace = kmedoids(points, options);
  CHECK(trace.labels == Labels{0, 1, 1});
  CHECK(trace.medoids() == std::vector{0, 1});
}

}  // namespace shoal::test
