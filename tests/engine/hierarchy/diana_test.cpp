#include "engine/hierarchy/diana.hpp"

#include <doctest/doctest.h>

#include "engine/hierarchy/agnes.hpp"
#include "tests/engine/hierarchy/oracle.hpp"
#include "tests/support/sample_points.hpp"

namespace shoal::test {
namespace {

void checkSplits(const Space& space) {
  const Tree tree = diana(space);
  requireTree(tree);
  CHECK(std::ranges::is_sorted(heightsOf(tree)));
  for (int node = tree.leaves; node < tree.nodeCount(); ++node) {
    const Rows rows = members(tree, node);
    const Split split = explainSplit(space, tree, node);
    Rows movers;
    for (const SplinterRound& move : split.moves) movers.push_back(move.best.row);
    REQUIRE(movers == naiveSplinter(space, rows));
    std::ranges::sort(movers);
    REQUIRE(movers == members(tree, split.splinterNode));
    REQUIRE(split.stop.has_value() == (tree.sizeOf(split.restNode) > 1));
    REQUIRE(tree.heightOf(node) == naiveLinkage(space, Linkage::complete, rows, rows));
    REQUIRE(split.diameter == tree.heightOf(node));
    REQUIRE(split.farthest.a != split.farthest.b);
  }
}

}  // namespace

// cluster 2.1.8: tree <- as.hclust(diana(x, metric = metric)); tree$height; cutree(tree, k) - 1
TEST_CASE("hierarchy: DIANA agrees with R") {
  const Tree tree = diana(powerResidues());
  checkClose(heightsOf(tree),
             {11.66190379, 20.32240143, 20.90454496, 24.65765601, 28.23118843, 35.14256678, 49.10193479, 50.30904491,
              64.39720491, 65.26867549, 68.04410334, 117.3158131, 118.9831921});
  CHECK(cutByCount(tree, 2).labels == Labels{0, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0, 0, 1, 0});
  CHECK(cutByCount(tree, 5).labels == Labels{0, 0, 1, 2, 0, 3, 0, 1, 3, 2, 0, 4, 2, 1});
  CHECK(cutByCount(tree, 9).labels == Labels{0, 1, 2, 3, 1, 4, 5, 2, 4, 6, 1, 7, 8, 2});

  const Tree blocks = diana({powerResidues(), Metric::manhattan});
  CHECK(heightsOf(blocks) == std::vector<double>{20, 25, 35, 40, 43, 47, 53, 69, 88, 98, 128, 183, 190});
  CHECK(cutByCount(blocks, 5).labels == Labels{0, 0, 1, 2, 0, 1, 3, 1, 1, 2, 0, 4, 3, 1});
}

TEST_CASE("hierarchy: DIANA splits duplicates at 0") {
  CHECK(diana(line({0, 0, 5})).merges == std::vector<Merge>{{0, 1, 0, 2}, {2, 3, 5, 3}});
}

TEST_CASE("hierarchy: DIANA splits as the definition says") { forManySpaces(36, checkSplits); }

TEST_CASE("hierarchy: far outliers leave no rounding behind in DIANA's sums") {
  Random random(6);
  Points points = onGrid(random, 30, 2, 6);
  for (const double far : {300.0, 1e5, 1e9, 1e17, 1e60}) points.append(std::vector{far, far / 3});
  checkSplits(points);
}

TEST_CASE("hierarchy: a split is explained with the averages that decide it") {
  // The averages of this table are easily checked on paper.
  const DistanceTable table{{0, 2, 6, 10, 9, 2, 0, 5, 9, 8, 6, 5, 0, 4, 5, 10, 9, 4, 0, 3, 9, 8, 5, 3, 0}, 5};
  const Tree tree = diana(table);
  const Split split = explainSplit(table, tree, tree.root());
  const auto column = [](const SplinterRound& round, double SplinterCandidate::* field) {
    std::vector<double> values(round.candidates.size());
    std::ranges::transform(round.candidates, values.begin(), field);
    return values;
  };
  CHECK(split.farthest == RowPair{0, 3});
  REQUIRE(split.moves.size() == 2);
  checkClose(column(split.moves[0], &SplinterCandidate::toRest), {6.75, 6, 5, 6.5, 6.25});
  CHECK(split.moves[0].runnerUp.row == 3);
  checkClose(column(split.moves[1], &SplinterCandidate::toRest), {22.0 / 3, 14.0 / 3, 16.0 / 3, 16.0 / 3});
  checkClose(column(split.moves[1], &SplinterCandidate::toSplinter), {2, 6, 10, 9});
  CHECK(split.moves[1].runnerUp.row == 2);
  REQUIRE(split.stop);
  CHECK(split.stop->best.row == 2);
  CHECK(split.stop->best.gain() == -1);
  CHECK(heightsOf(tree) == std::vector<double>{2, 3, 5, 10});

  CHECK_THROWS_WITH(explainSplit(table, tree, 0), doctest::Contains("single point"));
  const Tree other = agnesAfter(table, Linkage::single, std::vector<NodePair>{{0, 4}});
  CHECK_THROWS_WITH(explainSplit(table, other, other.root()), doctest::Contains("does not split"));
}

TEST_CASE("hierarchy: a large split lists no candidates but the best two") {
  Random random(1);
  const Points points = scattered(random, mostCandidatesListed + 1, 2);
  const Tree tree = diana(points);
  for (const SplinterRound& move : explainSplit(points, tree, tree.root()).moves) {
    CHECK(move.candidates.empty());
    CHECK(move.best.gain() > std::max(0.0, move.runnerUp.gain()));
  }
}

}  // namespace shoal::test
