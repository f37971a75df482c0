#include <doctest/doctest.h>

#include "engine/hierarchy/agnes.hpp"
#include "engine/hierarchy/comparison.hpp"
#include "engine/hierarchy/diana.hpp"
#include "engine/hierarchy/limits.hpp"
#include "engine/hierarchy/merge_detail.hpp"
#include "tests/engine/hierarchy/oracle.hpp"
#include "tests/support/sample_points.hpp"

namespace shoal::test {
namespace {

void checkStepDetail(const Space& space, Linkage linkage, const Tree& tree, int step) {
  const auto naive = [&](int a, int b) { return naiveLinkage(space, linkage, members(tree, a), members(tree, b)); };
  const Merge& merge = tree.merges[step];
  const ClusterTable table = clusterTable(space, linkage, tree, step);
  REQUIRE(table.distances.size() == tree.leaves - step);
  int ties = 0;
  std::optional<double> next;
  for (int a = 0; a < table.distances.size(); ++a) {
    for (int b = 0; b < a; ++b) {
      const double distance = table.distances[a, b];
      REQUIRE(distance == doctest::Approx(naive(table.nodes[a], table.nodes[b])).epsilon(1e-12));
      if (tied(distance, merge.height)) {
        ++ties;
      } else {
        next = std::min(next.value_or(distance), distance);
      }
    }
  }

  const Rivals found = rivals(space, linkage, tree, step);
  CHECK(found.tieCount == ties - 1);
  CHECK(std::ssize(found.ties) == ties - 1);
  REQUIRE(found.runnerUp.has_value() == next.has_value());
  if (next) CHECK(naive(found.runnerUp->a, found.runnerUp->b) == doctest::Approx(*next).epsilon(1e-12));

  const auto updates = distanceUpdates(table, linkage, merge.left, merge.right);
  REQUIRE(std::ssize(updates) == table.distances.size() - 2);
  for (const DistanceUpdate& update : updates) {
    REQUIRE(update.result == doctest::Approx(naive(tree.leaves + step, update.other)).epsilon(1e-9));
  }
}

}  // namespace

TEST_CASE("hierarchy: two clusters are compared under all five linkages") {
  const Points points = line({0, 2, 7, 9, 14});
  const Rows a{0, 1};
  const Rows b{2, 3, 4};
  const PairComparison pairs = comparePairs(points, a, b);
  CHECK(pairs.nearest == RowPair{1, 2});
  CHECK(pairs.farthest == RowPair{0, 4});
  checkClose({pairs.single, pairs.complete, pairs.pairCount, pairs.sum, pairs.average}, {5, 14, 6, 54, 9});

  const MeanComparison means = compareMeans(points, a, b);
  checkClose({means.meanA[0], means.meanB[0], means.meanMerged[0], means.centroid}, {1, 10, 6.4, 9});
  checkClose({means.errorA, means.errorB, means.errorMerged, means.rise}, {2, 26, 125.2, 97.2});
  for (const Linkage linkage : linkagesFor(points)) {
    CHECK(linkageDistance(points, linkage, a, b) == doctest::Approx(naiveLinkage(points, linkage, a, b)));
  }
  CHECK_THROWS_WITH(comparePairs(points, a, {}), doctest::Contains("at least one point"));
  CHECK_THROWS_WITH(compareMeans(points, a, Rows{5}), doctest::Contains("no row 6"));
}

TEST_CASE("hierarchy: the table, its update and the rivals of a merge agree with the definitions") {
  forManySpaces(18, [](const Space& space) {
    for (const Linkage linkage : linkagesFor(space)) {
      const Tree tree = agnes(space, linkage);
      for (const int step : {0, space.size() / 2, space.size() - 2}) checkStepDetail(space, linkage, tree, step);
    }
  });
}

TEST_CASE("hierarchy: the detail of a step is bounded") {
  const Points same = Points::zeros(mostClustersInTable + 1, 2);
  const Tree tree = agnes(same, Linkage::ward);
  const Rivals found = rivals(same, Linkage::ward, tree, 0);
  CHECK(found.tieCount == 101 * 50 - 1);
  CHECK(found.ties.size() == mostTiesListed);
  CHECK_THROWS_WITH(clusterTable(same, Linkage::ward, tree, 0), doctest::Contains("at most 100"));
  CHECK_THROWS_WITH(rivals(same, Linkage::ward, tree, 100), doctest::Contains("one cluster is left"));
  CHECK_THROWS_WITH(rivals(line({1, 2}), Linkage::ward, tree, 0), doctest::Contains("has 2 rows"));

  const Points many = Points::zeros(100'000, 2);
  CHECK(workOfStep(Points::zeros(1000, 2), Linkage::average, 0) < 2 * workPerFrame);
  CHECK(workOfStep(many, Linkage::ward, 99'980) < workPerFrame);
  CHECK(workOfStep(many, Linkage::single, 99'980) > workPerFrame);
  CHECK(workOfSplit(same, tree, tree.root()) < workPerFrame);
  const Rows everyOne(1'000'000);
  CHECK_THROWS_WITH(comparePairs(many, everyOne, everyOne), doctest::Contains("too many pairs"));
}

}  // namespace shoal::test
