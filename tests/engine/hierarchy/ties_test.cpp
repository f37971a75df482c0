#include "engine/hierarchy/ties.hpp"

#include <doctest/doctest.h>

#include "engine/core/random.hpp"
#include "engine/hierarchy/diana.hpp"
#include "tests/engine/hierarchy/oracle.hpp"

namespace shoal::test {
namespace {

const Points evenLine = Points::fromRows({{0}, {1}, {2}, {3}});

}  // namespace

TEST_CASE("ties: AGNES goes on from any tied merge, and passes over one that is not tied") {
  const auto treeWith = [](MergeTie tie) { return agnesWithTies(evenLine, Linkage::complete, std::array{tie}); };
  CHECK(heightsOf(treeWith({0, {0, 1}})) == std::vector<double>{1, 1, 3});
  CHECK(heightsOf(treeWith({0, {2, 1}})) == std::vector<double>{1, 2, 3});
  for (const MergeTie stale : {MergeTie{0, {0, 2}}, {0, {1, 1}}, {3, {1, 2}}, {-1, {1, 2}}, {0, {1, 4}}}) {
    CHECK(treeWith(stale) == agnes(evenLine, Linkage::complete));
  }
}

TEST_CASE("ties: whatever is chosen, every merge is of a closest pair") {
  Random random(5);
  int changed = 0;
  forManySpaces(9, [&](const Space& space) {
    std::vector<MergeTie> ties;
    for (int count = 0; count < 6 * space.size(); ++count) {
      const int row = random.below(space.size());
      ties.push_back({count / 6, {row, random.below(space.size())}});
    }
    for (const Linkage linkage : linkagesFor(space)) {
      const Tree tree = agnesWithTies(space, linkage, ties);
      checkMerges(space, linkage, tree);
      changed += tree == agnes(space, linkage) ? 0 : 1;
    }
  });
  CHECK(changed > 10);
}

TEST_CASE("ties: DIANA's splinter group starts from the row that was chosen") {
  const Points three = Points::fromRows({{0}, {1}, {2}});
  CHECK(cutByCount(diana(three), 2).labels == Labels{0, 1, 1});
  const std::array chosen{SplinterTie{3, 0, 2}};
  const Tree tree = diana(three, {}, chosen);
  CHECK(cutByCount(tree, 2).labels == Labels{0, 0, 1});
  CHECK(explainSplit(three, tree, tree.root(), {}, chosen).moves.front().best.row == 2);
  CHECK(diana(three, {}, std::array{SplinterTie{3, 0, 1}}) == diana(three));

  const Points same = Points::fromRows({{4}, {4}, {4}});
  CHECK(cutByCount(diana(same, {}, std::array{SplinterTie{3, 0, 1}}), 2).labels == Labels{0, 1, 0});
}

TEST_CASE("ties: DIANA splits the chosen one of two equally wide clusters first") {
  const Tree tree = diana(Points::fromRows({{0}, {1}, {10}, {11}, {30}, {30.5}}));
  const auto afterThree = [&](int row) {
    return cutByCount(withSplitOrder(tree, std::array{SplitTie{2, row}}), 4).labels;
  };
  CHECK(afterThree(0) == Labels{0, 1, 2, 2, 3, 3});
  CHECK(afterThree(3) == Labels{0, 0, 1, 2, 3, 3});
  CHECK(afterThree(4) == cutByCount(tree, 4).labels);
}

TEST_CASE("ties: whatever is chosen, DIANA splits a widest cluster and can explain it") {
  Random random(6);
  int changed = 0;
  forManySpaces(9, [&](const Space& space) {
    std::vector<SplinterTie> splinters;
    std::vector<SplitTie> splits;
    for (int size = 1; size <= space.size(); ++size) {
      for (const int move : {0, 0, 1}) splinters.push_back({size, move, random.below(space.size())});
      splits.push_back({size - 1, random.below(space.size())});
    }
    const Tree tree = withSplitOrder(diana(space, {}, splinters), splits);
    requireTree(tree);
    changed += tree == diana(space) ? 0 : 1;
    for (int node = tree.leaves; node < tree.nodeCount(); ++node) {
      REQUIRE(tree.heightOf(node) >= tree.heightOf(node - 1) * (1 - 1e-8));
      REQUIRE(explainSplit(space, tree, node, {}, splinters).diameter == tree.heightOf(node));
    }
  });
  CHECK(changed > 5);
}

}  // namespace shoal::test
