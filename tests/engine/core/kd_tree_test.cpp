#include "engine/core/kd_tree.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include <doctest/doctest.h>

#include "tests/support/sample_points.hpp"

namespace shoal::test {
namespace {

bool hasTightBox(const KdTree& tree, int index) {
  const KdTree::Node& node = tree.nodes()[index];
  return std::ranges::all_of(std::views::iota(0, tree.points().dims), [&](int column) {
    const auto [least, most] =
        std::ranges::minmax(std::views::iota(node.begin, node.end) |
                            std::views::transform([&](int at) { return tree.points()[at][column]; }));
    return tree.low(index)[column] == least && tree.high(index)[column] == most;
  });
}

/// Returns the depth.
int checkSubtree(const KdTree& tree, int index, int leafSize) {
  const KdTree::Node& node = tree.nodes()[index];
  REQUIRE(hasTightBox(tree, index));
  REQUIRE(node.isLeaf() == (node.size() <= leafSize || std::ranges::equal(tree.low(index), tree.high(index))));
  if (node.isLeaf()) return 0;
  const KdTree::Node& left = tree.nodes()[node.left];
  const KdTree::Node& right = tree.nodes()[node.right];
  REQUIRE((index < node.left && index < node.right));
  REQUIRE((left.begin == node.begin && left.end == right.begin && right.end == node.end));
  REQUIRE_FALSE(std::ranges::equal(tree.high(node.left), tree.low(node.right), std::greater_equal()));
  return 1 + std::max(checkSubtree(tree, node.left, leafSize), checkSubtree(tree, node.right, leafSize));
}

TEST_CASE("kd-tree: tight, separate boxes and a bounded depth on any data") {
  Random random(1);
  Points doubling = line({0});
  for (int power = -1074; power < 400; ++power) doubling.values.push_back(std::ldexp(1, power));
  for (const Points& points : {line({1}), line(std::vector(20, 3.0)), doubling, scattered(random, 2500, 2),
                               scattered(random, 300, 7), onGrid(random, 500, 3, 3)}) {
    const KdTree tree(points, 8);
    CHECK(checkSubtree(tree, KdTree::root, 8) < 64);
    CHECK(tree.points() == points.select(tree.rows()));
    std::vector<int> rows = tree.rows();
    std::ranges::sort(rows);
    CHECK(std::ranges::equal(rows, std::views::iota(0, points.size())));
  }
}

}  // namespace
}  // namespace shoal::test
