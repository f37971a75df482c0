#include "engine/hierarchy/agnes.hpp"

#include <doctest/doctest.h>

#include "engine/hierarchy/diana.hpp"
#include "tests/engine/hierarchy/oracle.hpp"

namespace shoal::test {

TEST_CASE("hierarchy: every merge is a closest pair") {
  forManySpaces(70, [](const Space& space) {
    for (const Linkage linkage : linkagesFor(space)) checkMerges(space, linkage, agnes(space, linkage));
  });
}

TEST_CASE("hierarchy: DIANA splits as the definition says") {
  forManySpaces(30, [](const Space& space) {
    const Tree tree = diana(space);
    requireTree(tree);
    for (int node = tree.leaves; node < tree.nodeCount(); ++node) {
      Rows movers;
      for (const SplinterRound& move : explainSplit(space, tree, node).moves) movers.push_back(move.best.row);
      REQUIRE(movers == naiveSplinter(space, members(tree, node)));
    }
  });
}

}  // namespace shoal::test
