#include "tests/engine/hierarchy/oracle.hpp"

#include <algorithm>
#include <limits>

#include <doctest/doctest.h>

#include "tests/support/sample_points.hpp"

namespace shoal::test {
namespace {

std::vector<double> naiveMean(const Points& points, const Rows& rows) {
  std::vector<double> mean(points.dims);
  for (int column = 0; column < points.dims; ++column) {
    for (const int row : rows) mean[column] += points[row][column];
    mean[column] /= static_cast<double>(rows.size());
  }
  return mean;
}

bool equalOnPaper(double a, double b) { return tied(a, b) || std::abs(a - b) < 1e-13; }

}  // namespace

std::vector<Linkage> linkagesFor(const Space& space) {
  if (!hasMeans(space)) return {Linkage::single, Linkage::complete, Linkage::average};
  return {Linkage::single, Linkage::complete, Linkage::average, Linkage::centroid, Linkage::ward};
}

double naiveLinkage(const Space& space, Linkage linkage, const Rows& a, const Rows& b) {
  const auto pairs = static_cast<double>(a.size() * b.size());
  if (usesMeans(linkage)) {
    const double gap = distance(naiveMean(*space.points(), a), naiveMean(*space.points(), b));
    return linkage == Linkage::centroid ? gap : gap * std::sqrt(2 * pairs / static_cast<double>(a.size() + b.size()));
  }
  double least = std::numeric_limits<double>::infinity();
  double most = 0;
  double sum = 0;
  for (const int rowA : a) {
    for (const int rowB : b) {
      const double gap = space.distance(rowA, rowB);
      least = std::min(least, gap);
      most = std::max(most, gap);
      sum += gap;
    }
  }
  if (linkage == Linkage::average) return sum / pairs;
  return linkage == Linkage::single ? least : most;
}

void checkMerges(const Space& space, Linkage linkage, const Tree& tree, int firstFree) {
  INFO(nameOf(linkage), " linkage");
  REQUIRE(tree.leaves == space.size());
  requireTree(tree);
  REQUIRE(tree.edges.size() == (linkage == Linkage::single ? tree.merges.size() : 0));

  // A pair of nodes exists from when the later is made until either is merged, and no merge in that time may be higher.
  std::vector<Rows> rows(tree.nodeCount());
  std::vector<int> mergedAt(tree.nodeCount(), tree.leaves - 1);
  for (int node = 0; node < tree.nodeCount(); ++node) rows[node] = members(tree, node);
  for (int step = 0; step < tree.leaves - 1; ++step) {
    const Merge& merge = tree.merges[step];
    INFO("step ", step);
    mergedAt[merge.left] = mergedAt[merge.right] = step;
    REQUIRE(merge.left < merge.right);
    REQUIRE(equalOnPaper(merge.height, naiveLinkage(space, linkage, rows[merge.left], rows[merge.right])));
    if (linkage != Linkage::single) continue;
    const auto [a, b] = tree.edges[step];
    REQUIRE((std::ranges::contains(rows[merge.left], a) && std::ranges::contains(rows[merge.right], b)));
    REQUIRE(space.distance(a, b) == merge.height);
  }
  for (int b = 0; b < tree.root(); ++b) {
    const int from = std::max(firstFree, b - tree.leaves + 1);
    std::vector<double> highestUntil(tree.leaves);
    for (int step = from; step <= mergedAt[b]; ++step) {
      highestUntil[step] = std::max(step > 0 ? highestUntil[step - 1] : 0, tree.merges[step].height);
    }
    for (int a = 0; a < b; ++a) {
      const double highest = highestUntil[std::min(mergedAt[a], mergedAt[b])];
      if (highest == 0) continue;
      const double gap = naiveLinkage(space, linkage, rows[a], rows[b]);
      if (gap < highest && !equalOnPaper(gap, highest)) FAIL("nodes ", a, " and ", b, " were passed over");
    }
  }
}

Rows naiveSplinter(const Space& space, Rows cluster) {
  const auto average = [&](int row, const Rows& others, std::size_t count) {
    double sum = 0;
    for (const int other : others) sum += space.distance(row, other);
    return count == 0 ? 0 : sum / static_cast<double>(count);
  };
  Rows splinter;
  double tolerance = 0;
  while (cluster.size() > 1) {
    std::vector<double> gains;
    for (const int row : cluster) {
      gains.push_back(average(row, cluster, cluster.size() - 1) - average(row, splinter, splinter.size()));
    }
    const double best = std::ranges::max(gains);
    if (splinter.empty()) tolerance = 1e-10 * best;
    if (!splinter.empty() && best <= tolerance) break;
    const auto mover = std::ranges::find_if(gains, [&](double gain) { return gain >= best - tolerance; });
    splinter.push_back(cluster[mover - gains.begin()]);
    std::erase(cluster, splinter.back());
  }
  return splinter;
}

void forManySpaces(int mostRows, const std::function<void(const Space&)>& check) {
  Seed seed = 0;
  for (const int dims : {1, 2, 3, 5, 20}) {
    for (const int side : {0, 2, 4, 9}) {
      Random random(++seed);
      INFO("seed ", seed);
      const int count = mostRows / 3 + random.below(mostRows - mostRows / 3);
      Points points = side == 0 ? scattered(random, count, dims) : onGrid(random, count, dims, side);
      // Tenths are tied on paper but not in binary.
      if (side == 9) std::ranges::transform(points.values, points.values.begin(), [](double x) { return x / 10; });
      check(points);
      if (seed % 3 == 0) check({points, Metric::manhattan});
      if (seed % 3 == 1) check({points, Metric::cosine});
      if (seed % 3 != 2) continue;
      // Whole numbers that obey no triangle inequality.
      DistanceTable table = tableOf(points);
      for (double& value : table.values) value = std::fmod(std::ceil(value * 10), 7);
      check(table);
    }
  }
}

Points powerResidues() {
  Points points{.dims = 3};
  for (int i = 1; i <= 14; ++i) {
    for (const int value : {i * i * i % 101, i * i * i * i % 103, i * i * i * i * i % 107})
      points.values.push_back(value);
  }
  return points;
}

std::vector<double> heightsOf(const Tree& tree) {
  std::vector<double> heights(tree.merges.size());
  std::ranges::transform(tree.merges, heights.begin(), &Merge::height);
  return heights;
}

void checkClose(const std::vector<double>& actual, const std::vector<double>& expected, double tolerance) {
  REQUIRE(actual.size() == expected.size());
  for (std::size_t index = 0; index < actual.size(); ++index) {
    CHECK(actual[index] == doctest::Approx(expected[index]).epsilon(tolerance));
  }
}

}  // namespace shoal::test
