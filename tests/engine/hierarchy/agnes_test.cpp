#include "engine/hierarchy/agnes.hpp"

#include <doctest/doctest.h>

#include "engine/core/error.hpp"
#include "engine/hierarchy/diana.hpp"
#include "engine/hierarchy/limits.hpp"
#include "engine/hierarchy/merge_detail.hpp"
#include "engine/hierarchy/methods/spanning_tree.hpp"
#include "tests/engine/hierarchy/oracle.hpp"
#include "tests/support/sample_points.hpp"

namespace shoal::test {
namespace {

using doctest::Contains;
using enum Linkage;

void checkWorkedExample(const Space& space, Linkage linkage, const std::vector<double>& heights) {
  const Tree tree = agnes(space, linkage);
  checkMerges(space, linkage, tree);
  checkClose(heightsOf(tree), heights, 1e-6);
}

void checkSameAsSciPy(Linkage linkage, Metric metric, const Rows& nodes, const std::vector<double>& heights) {
  const Tree tree = agnes({powerResidues(), metric}, linkage);
  Rows merged;
  for (const Merge& merge : tree.merges) merged.insert(merged.end(), {merge.left, merge.right});
  CHECK(merged == nodes);
  checkClose(heightsOf(tree), heights);
}

std::vector<double> sortedLengths(const std::vector<hierarchy::Join>& edges) {
  std::vector<double> lengths(edges.size());
  std::ranges::transform(edges, lengths.begin(), &hierarchy::Join::height);
  std::ranges::sort(lengths);
  return lengths;
}

}  // namespace

TEST_CASE("hierarchy: the exercise in An Introduction to Statistical Learning") {
  const DistanceTable table{{0, 0.3, 0.4, 0.7, 0.3, 0, 0.5, 0.8, 0.4, 0.5, 0, 0.45, 0.7, 0.8, 0.45, 0}, 4};
  checkWorkedExample(table, single, {0.3, 0.4, 0.45});
  checkWorkedExample(table, complete, {0.3, 0.45, 0.8});
  CHECK(cutByCount(agnes(table, single), 2).labels == Labels{0, 0, 0, 1});
  CHECK(cutByCount(agnes(table, complete), 2).labels == Labels{0, 0, 1, 1});
}

TEST_CASE("hierarchy: Matteucci's Italian cities") {
  const DistanceTable table{Points::fromRows({{0, 662, 877, 255, 412, 996},
                                              {662, 0, 295, 468, 268, 400},
                                              {877, 295, 0, 754, 564, 138},
                                              {255, 468, 754, 0, 219, 869},
                                              {412, 268, 564, 219, 0, 669},
                                              {996, 400, 138, 869, 669, 0}})
                                .values,
                            6};
  checkWorkedExample(table, single, {138, 219, 255, 268, 295});
  checkWorkedExample(table, complete, {138, 219, 400, 412, 996});
  checkWorkedExample(table, average, {138, 219, 333.5, 347.5, 680.777778});
}

TEST_CASE("hierarchy: the six points of Tan, Steinbach and Kumar") {
  const Points twoPlaces{{0.4, 0.53, 0.22, 0.38, 0.35, 0.32, 0.26, 0.19, 0.08, 0.41, 0.45, 0.3}};
  checkWorkedExample(twoPlaces, single, {0.10198, 0.143178, 0.143178, 0.158114, 0.21587});
  checkWorkedExample(twoPlaces, complete, {0.10198, 0.143178, 0.219545, 0.34176, 0.386005});
  checkWorkedExample(twoPlaces, average, {0.10198, 0.143178, 0.188829, 0.255954, 0.279001});
  checkWorkedExample(twoPlaces, centroid, {0.10198, 0.143178, 0.184391, 0.238683, 0.245935});
  checkWorkedExample(twoPlaces, ward, {0.10198, 0.143178, 0.212916, 0.323522, 0.364509});

  const Points fourPlaces{
      {0.4005, 0.5306, 0.2148, 0.3854, 0.3457, 0.3156, 0.2652, 0.1875, 0.0789, 0.4139, 0.4548, 0.3022}};
  checkWorkedExample(fourPlaces, single, {0.10992, 0.138856, 0.148347, 0.151294, 0.221874});
  checkWorkedExample(fourPlaces, complete, {0.10992, 0.138856, 0.221595, 0.342119, 0.392145});
  checkWorkedExample(fourPlaces, average, {0.10992, 0.138856, 0.186444, 0.262709, 0.28066});
  checkWorkedExample(fourPlaces, centroid, {0.10992, 0.138856, 0.181594, 0.246255, 0.245985});
  checkWorkedExample(fourPlaces, ward, {0.10992, 0.138856, 0.209687, 0.325838, 0.374455});

  const DistanceTable printed{Points::fromRows({{0, 0.24, 0.22, 0.37, 0.34, 0.23},
                                                {0.24, 0, 0.15, 0.2, 0.14, 0.25},
                                                {0.22, 0.15, 0, 0.15, 0.28, 0.11},
                                                {0.37, 0.2, 0.15, 0, 0.29, 0.22},
                                                {0.34, 0.14, 0.28, 0.29, 0, 0.39},
                                                {0.23, 0.25, 0.11, 0.22, 0.39, 0}})
                                  .values,
                              6};
  checkWorkedExample(printed, single, {0.11, 0.14, 0.15, 0.15, 0.22});
  checkWorkedExample(printed, complete, {0.11, 0.14, 0.22, 0.34, 0.39});
  checkWorkedExample(printed, average, {0.11, 0.14, 0.185, 0.26, 0.28});
}

TEST_CASE("hierarchy: small cases that tell conventions apart") {
  checkWorkedExample(line({0, 2, 10}), ward, {2, 10.392305});
  checkWorkedExample(Points{{0, 0, 10, 0, 5, 9}}, centroid, {10, 9});
  checkWorkedExample(DistanceTable{{0, 1, 4, 1, 0, 3, 4, 3, 0}, 3}, single, {1, 3});
}

// SciPy 1.17.1: scipy.cluster.hierarchy.linkage(x, method, metric).
TEST_CASE("hierarchy: the merge list is SciPy's") {
  checkSameAsSciPy(
      single, Metric::cosine,
      {5, 8, 3, 10, 0, 15, 1, 11, 7, 13, 14, 17, 2, 18, 4, 9, 16, 21, 6, 12, 19, 22, 23, 24, 20, 25},
      {0.001174225335, 0.00134349751, 0.002902763743, 0.003283940601, 0.005678721799, 0.009595764565, 0.01238868637,
       0.01853451255, 0.04568656553, 0.05072370915, 0.0966615367, 0.09721257181, 0.109735553});
  checkSameAsSciPy(complete, Metric::euclidean,
                   {4, 10, 2, 7, 1, 14, 5, 8, 13, 15, 0, 16, 6, 12, 3, 9, 11, 17, 18, 22, 20, 21, 19, 24, 23, 25},
                   {11.66190379, 20.32240143, 20.90454496, 24.65765601, 28.23118843, 35.14256678, 36.40054945,
                    49.10193479, 53.54437412, 68.92024376, 77.75602871, 109.0183471, 118.9831921});
  checkSameAsSciPy(
      average, Metric::cosine,
      {5, 8, 3, 10, 1, 11, 0, 15, 7, 13, 14, 16, 2, 18, 4, 9, 6, 12, 17, 21, 22, 23, 19, 20, 24, 25},
      {0.001174225335, 0.00134349751, 0.003283940601, 0.004091546746, 0.005678721799, 0.01794747791, 0.01841807255,
       0.01853451255, 0.05072370915, 0.09352706002, 0.1813887987, 0.1937680024, 0.3056554791});
  checkSameAsSciPy(centroid, Metric::euclidean,
                   {4, 10, 1, 14, 2, 7, 5, 8, 13, 16, 0, 15, 6, 12, 11, 17, 3, 9, 19, 20, 18, 21, 23, 24, 22, 25},
                   {11.66190379, 19.05255888, 20.32240143, 24.65765601, 24.70323865, 29.67041175, 36.40054945,
                    41.98809355, 49.10193479, 51.4702584, 52.08646657, 67.78909286, 63.7950821});
  checkSameAsSciPy(ward, Metric::euclidean,
                   {4, 10, 2, 7, 1, 14, 5, 8, 13, 15, 0, 16, 6, 12, 11, 17, 3, 9, 20, 22, 18, 21, 19, 23, 24, 25},
                   {11.66190379, 20.32240143, 22, 24.65765601, 28.52484297, 36.33868462, 36.40054945, 48.48367423,
                    49.10193479, 83.88682853, 90.21640649, 121.5452591, 163.6461412});
}

TEST_CASE("hierarchy: every merge is a closest pair") {
  forManySpaces(60, [](const Space& space) {
    for (const Linkage linkage : linkagesFor(space)) checkMerges(space, linkage, agnes(space, linkage));
  });
}

TEST_CASE("hierarchy: centroid and Ward merges stay closest when the index has many leaves") {
  Random random(5);
  for (const Points& points : {scattered(random, 200, 2), onGrid(random, 200, 3, 7), scattered(random, 200, 5)}) {
    for (const Linkage linkage : {centroid, ward}) checkMerges(points, linkage, agnes(points, linkage));
  }
}

TEST_CASE("hierarchy: shrinking gaps, which make the longest chain") {
  Points points = line({});
  for (int gap = 120; gap > 0; --gap) points.values.push_back(gap * gap);
  for (const Linkage linkage : {complete, average}) checkMerges(points, linkage, agnes(points, linkage));
}

TEST_CASE("hierarchy: neither an offset nor a scale changes the tree") {
  Random random(8);
  for (const int dims : {2, 6}) {
    const Points near = onGrid(random, 150, dims, 100'000);
    for (const Linkage linkage : linkagesFor(near)) {
      const Tree expected = agnes(near, linkage);
      for (const auto [offset, scale] : {std::pair{1e15, 1.0}, {0, 0x1p+400}, {0, 0x1p-400}, {0, 0x1p-80}}) {
        // One far point keeps the offset from being simply subtracted. It is the last to merge.
        Points moved = near;
        for (double& value : moved.values) value = value * scale + offset;
        moved.values.resize(moved.values.size() + dims, -1e9 * scale);
        std::vector<double> heights = heightsOf(agnes(moved, linkage));
        heights.pop_back();
        for (double& height : heights) height /= scale;
        checkClose(heights, heightsOf(expected), 1e-12);
      }
    }
  }
}

TEST_CASE("hierarchy: Boruvka's spanning tree is as short as Prim's") {
  Random random(3);
  Points lattice{.dims = 2};
  for (int row = 0; row < 1600; ++row) lattice.append(std::vector{row % 40 * 0.1, std::floor(row / 40.0) * 0.1});
  Points islands = scattered(random, 2000, 3);
  for (int row = 0; row < islands.size(); ++row) islands[row][row % 3] += 100 * (row % 7);
  for (const Space& space : {Space(lattice), Space(islands), Space(islands, Metric::manhattan)}) {
    const auto edges = hierarchy::spanByBoruvka(*space.points(), space.metric(), {});
    REQUIRE(edges);
    CHECK(sortedLengths(*edges) == sortedLengths(hierarchy::spanByPrim(space, {})));
    CHECK(std::ranges::all_of(*edges, [&](auto edge) { return space.distance(edge.a, edge.b) == edge.height; }));
    CHECK_NOTHROW(requireTree(agnes(space, single)));
  }

  const Points wide = scattered(random, 600, 30);
  CHECK_FALSE(hierarchy::spanByBoruvka(wide, Metric::euclidean, {}));
  CHECK(heightsOf(agnes(wide, single)) == sortedLengths(hierarchy::spanByPrim(wide, {})));
}

TEST_CASE("hierarchy: a run goes on from a learner's choice among tied merges") {
  const Points points = line({0, 1, 2, 3});
  const Tree middleFirst = agnesAfter(points, complete, std::vector<NodePair>{{2, 1}});
  CHECK(middleFirst.merges[0] == Merge{1, 2, 1, 2});
  CHECK(heightsOf(middleFirst) == std::vector<double>{1, 2, 3});

  forManySpaces(24, [](const Space& space) {
    for (const Linkage linkage : linkagesFor(space)) {
      const Tree tree = agnes(space, linkage);
      const int step = space.size() / 3;
      const auto ties = rivals(space, linkage, tree, step).ties;
      std::vector<NodePair> first = firstMerges(tree, step);
      if (!ties.empty()) first.push_back({ties.back().a, ties.back().b});
      const Tree chosen = agnesAfter(space, linkage, first);
      CHECK(firstMerges(chosen, static_cast<int>(first.size())) == first);
      checkMerges(space, linkage, chosen);
    }
  });
}

TEST_CASE("hierarchy: a run goes on from any partition") {
  Random random(2);
  forManySpaces(24, [&](const Space& space) {
    Labels labels(space.size());
    for (int& label : labels) label = random.below(space.size() / 2);
    const Labels expected = numberedByFirstRow(labels);
    for (const Linkage linkage : linkagesFor(space)) {
      const Tree tree = agnesFrom(space, linkage, labels);
      CHECK(cutByCount(tree, clusterCount(expected)).labels == expected);
      checkMerges(space, linkage, tree, space.size() - clusterCount(expected));
    }
  });
  CHECK(heightsOf(agnesFrom(line({0, 1, 5}), single, {0, noise, 0})) == std::vector<double>{5, 1});
}

TEST_CASE("hierarchy: no points, one point, identical points and NaN") {
  const auto checkTrivialCases = [](auto cluster) {
    CHECK_THROWS_WITH_AS(cluster(Points{}), Contains("no points"), InputError);
    CHECK(cluster(line({7})) == Tree{.leaves = 1});
    CHECK(heightsOf(cluster(line(std::vector(600, 0.1)))) == std::vector(599, 0.0));
    CHECK_THROWS_WITH_AS(cluster(line({1, std::nan("")})), Contains("Row 2, column 1"), InputError);
  };
  for (const Linkage linkage : {single, complete, average, centroid, ward}) {
    checkTrivialCases([&](const Points& points) { return agnes(points, linkage); });
  }
  checkTrivialCases([](const Points& points) { return diana(points); });
}

TEST_CASE("hierarchy: refusals name their cause") {
  const Points points = line({1, 2, 4});
  CHECK_THROWS_WITH(agnes(tableOf(points), ward), Contains("no coordinates"));
  CHECK_THROWS_WITH(agnes({points, Metric::manhattan}, centroid), Contains("Manhattan"));
  CHECK_THROWS_WITH(agnes({line({1, 0}), Metric::cosine}, average), Contains("origin"));
  CHECK_THROWS_WITH(agnesAfter(points, single, std::vector<NodePair>{{0, 3}}), Contains("does not exist yet"));
  CHECK_THROWS_WITH(agnesAfter(points, ward, std::vector<NodePair>{{0, 1}, {1, 2}}), Contains("already merged"));
  CHECK_THROWS_WITH(agnesFrom(points, single, {0, 0}), Contains("2 labels"));
  CHECK_THROWS_WITH(agnesFrom(points, single, {0, 0, 7}), Contains("one is 7"));

  const int most = mostPointsForAgnes(points, average);
  CHECK(most >= 10'000);
  CHECK_THROWS_WITH(agnes(Points::zeros(most + 1, 1), average), Contains("Try a sample"));
  CHECK_THROWS_WITH(diana(Points::zeros(mostPointsForDiana(points) + 1, 1)), Contains("Try a sample"));
  CHECK(mostPointsForAgnes(Points{}, ward) >= 1'000'000);
  CHECK(mostPointsForAgnes(Points{.dims = 64}, ward) < mostPointsForAgnes(Points{.dims = 16}, ward));
}

TEST_CASE("hierarchy: progress rises from 0 to 1, and a listener can cancel") {
  Random random(4);
  const Points points = scattered(random, 500, 12);
  const auto checkProgress = [](auto run) {
    std::vector<double> reports;
    run(Progress([&](double fraction) { reports.push_back(fraction); }));
    REQUIRE(reports.size() >= 3);
    CHECK(std::ranges::is_sorted(reports));
    CHECK((reports.front() >= 0 && reports.back() <= 1));
    const Progress cancel([](double fraction) {
      if (fraction > 0.2) throw std::runtime_error("cancelled");
    });
    CHECK_THROWS_WITH(run(cancel), "cancelled");
  };
  for (const Linkage linkage : linkagesFor(points)) {
    checkProgress([&](const Progress& progress) { agnes(points, linkage, progress); });
  }
  checkProgress([&](const Progress& progress) { diana(points, progress); });
}

}  // namespace shoal::test
