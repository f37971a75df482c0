#include "engine/hierarchy/tree.hpp"

#include <doctest/doctest.h>

#include "engine/hierarchy/agnes.hpp"
#include "engine/hierarchy/dendrogram.hpp"
#include "engine/hierarchy/newick.hpp"
#include "tests/engine/hierarchy/oracle.hpp"
#include "tests/support/sample_points.hpp"

namespace shoal::test {

TEST_CASE("hierarchy: a cut by k gives exactly k clusters, even at tied heights") {
  const Tree tree = agnes(line({0, 1, 2, 3}), Linkage::single);
  for (int k = 1; k <= 4; ++k) CHECK(clusterCount(cutByCount(tree, k).labels) == k);
  for (const int k : {0, 5}) CHECK_THROWS_WITH(cutByCount(tree, k), doctest::Contains("from 1 to 4"));
  CHECK(cutByHeight(tree, 1).labels == Labels{0, 0, 0, 0});
  CHECK(cutByHeight(tree, 0.999).labels == Labels{0, 1, 2, 3});
  CHECK_THROWS_WITH(cutByHeight(tree, std::nan("")), doctest::Contains("at least 0"));
}

TEST_CASE("hierarchy: an inversion is found, cut and laid out honestly") {
  const Tree tree = agnes(Points{{0, 0, 10, 0, 5, 9}}, Linkage::centroid);
  CHECK(inversions(tree) == std::vector{1});
  CHECK(cutByCount(tree, 2).labels == Labels{0, 0, 1});
  CHECK(cutByHeight(tree, 9.5).labels == Labels{0, 1, 2});
  CHECK(cutByHeight(tree, 10).labels == Labels{0, 0, 0});
  CHECK(layOut(tree).places[tree.root()].highest == 10);
  CHECK(newick(tree) == "(3:9,(1:10,2:10):-1);");
}

TEST_CASE("hierarchy: partitions, members and the layout describe the same nodes") {
  const Tree tree = agnes(powerResidues(), Linkage::ward);
  CHECK(inversions(tree).empty());
  const auto [leafOrder, places] = layOut(tree);
  // SciPy 1.17.1: leaves_list(linkage(x, 'ward')).
  CHECK(leafOrder == Rows{13, 2, 7, 11, 5, 8, 0, 1, 4, 10, 6, 12, 3, 9});
  CHECK(places[16].position == (7 + 8.5) / 2);
  CHECK(places[14].parent == 16);
  for (int step = 0; step < tree.leaves; ++step) {
    const TreeCut partition = partitionAfter(tree, step);
    CHECK(partition.labels == numberedByFirstRow(partition.labels));
    REQUIRE(std::ssize(partition.nodes) == tree.leaves - step);
    for (int cluster = 0; cluster < std::ssize(partition.nodes); ++cluster) {
      const int node = partition.nodes[cluster];
      const Rows rows = members(tree, node);
      CHECK(std::ranges::all_of(rows, [&](int row) { return partition.labels[row] == cluster; }));
      CHECK(std::is_permutation(rows.begin(), rows.end(), leafOrder.begin() + places[node].begin,
                                leafOrder.begin() + places[node].end));
    }
  }
}

TEST_CASE("hierarchy: Newick names stay names") {
  const Tree tree = agnes(line({0, 1, 3, 7.5}), Linkage::single);
  const std::vector<std::string> names{"NA", "it's (a,b):1;", "", "{}_\n"};
  CHECK(newick(tree, names) == "('{}_ ':4.5,('':2,(NA:1,'it''s (a,b):1;':1):1):2.5);");
  CHECK(newick(Tree{.leaves = 1}) == "1;");
  CHECK_THROWS_WITH(newick(tree, std::span(names).first(2)), doctest::Contains("2 names"));
}

TEST_CASE("hierarchy: a tree as deep as it has leaves") {
  constexpr int count = 40'000;
  Points points = Points::zeros(count, 1);
  for (int row = 0; row < count; ++row) points[row][0] = static_cast<double>(row) * row;
  const Tree tree = agnes(points, Linkage::single);
  CHECK(std::ranges::is_sorted(heightsOf(tree)));
  CHECK(layOut(tree).places[count].begin == count - 2);
  CHECK(members(tree, tree.root()).size() == count);
  CHECK(clusterCount(cutByHeight(tree, 99).labels) == count - 50);
  CHECK(std::ranges::count(newick(tree), '(') == count - 1);
}

TEST_CASE("hierarchy: a merge list that is no tree is refused") {
  const auto check = [](Merge second, const char* cause) {
    CHECK_THROWS_WITH(requireTree({3, {{0, 1, 1, 2}, second}}), doctest::Contains(cause));
  };
  check({2, 4, 1, 3}, "does not exist yet");
  check({1, 2, 1, 2}, "already merged");
  check({2, 3, -1, 3}, "height -1");
  check({2, 3, 1, 4}, "joins 3 points");
  CHECK_THROWS_WITH(requireTree({.leaves = 3}), doctest::Contains("has 2 merges"));
}

}  // namespace shoal::test
