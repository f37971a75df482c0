#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

#include <doctest/doctest.h>

#include "engine/core/portable_math.hpp"
#include "engine/metrics/agreement.hpp"
#include "engine/metrics/assignment.hpp"
#include "engine/metrics/classical_scaling.hpp"
#include "engine/metrics/costs.hpp"
#include "engine/metrics/pca.hpp"
#include "engine/metrics/profiles.hpp"
#include "engine/metrics/silhouette.hpp"
#include "engine/metrics/standardise.hpp"
#include "tests/support/sample_points.hpp"

namespace shoal {
namespace {

// X and y in the scikit-learn 1.9 commands below.
Points eightRows() {
  return Points::fromRows({{1, 2, 0}, {2, 1, 1}, {2, 3, 1}, {8, 7, 2}, {9, 9, 0}, {7, 8, 5}, {4, 9, 9}, {5, 5, 4}});
}
Labels eightLabels() { return {0, 0, 0, 1, 1, 1, 2, 2}; }

void checkClose(Point actual, const std::vector<double>& expected) {
  REQUIRE(actual.size() == expected.size());
  for (std::size_t index = 0; index < actual.size(); ++index) {
    CHECK(actual[index] == doctest::Approx(expected[index]).epsilon(1e-10));
  }
}

double silhouetteByDefinition(const Space& space, const Labels& labels, int row) {
  std::vector<double> sums(clusterCount(labels));
  std::vector<int> counts(sums.size());
  for (int other = 0; other < space.size(); ++other) {
    if (other == row || labels[other] == noise) continue;
    sums[labels[other]] += space.distance(row, other);
    ++counts[labels[other]];
  }
  if (counts[labels[row]] == 0) return 0;
  const double a = sums[labels[row]] / counts[labels[row]];
  double b = INFINITY;
  for (int cluster = 0; cluster < std::ssize(sums); ++cluster) {
    if (cluster != labels[row] && counts[cluster] > 0) b = std::min(b, sums[cluster] / counts[cluster]);
  }
  return a == b ? 0 : (b - a) / std::max(a, b);
}

/// A priority queue that counts its comparisons. An empty place holds infinity.
struct CountingTournament {
  explicit CountingTournament(int places)
      : leaves(std::bit_ceil(static_cast<unsigned>(places))), tree(2 * leaves, INFINITY) {}
  void set(int place, double value) {
    tree[leaves + place] = value;
    for (int node = (leaves + place) / 2; node > 0; node /= 2, ++comparisons) {
      tree[node] = std::min(tree[2 * node], tree[2 * node + 1]);
    }
  }
  double at(int place) const { return tree[leaves + place]; }

  int leaves;
  std::vector<double> tree;
  int comparisons = 0;
};

/// DIANA's split as the textbook does it. Returns the size of the splinter group.
int splitAndCount(const Space& space, int& lookups) {
  const int size = space.size();
  for (int a = 0; a < size; ++a) lookups += a;  // The diameter.
  std::vector<char> left(size);
  int splinter = 0;
  while (splinter < size - 1) {
    int keenest = -1;
    double best = 0;
    for (int a = 0; a < size; ++a) {
      if (left[a]) continue;
      double wish = 0;
      for (int b = 0; b < size; ++b) {
        if (b == a) continue;
        wish += space.distance(a, b) / (left[b] ? -splinter : size - splinter - 1);
        ++lookups;
      }
      if (wish > best) std::tie(best, keenest) = std::pair(wish, a);
    }
    if (keenest < 0) break;
    left[keenest] = 1;
    ++splinter;
  }
  return splinter;
}

}  // namespace

TEST_CASE("metrics: silhouettes equal scikit-learn's") {
  // silhouette_score(X, y, metric=...)
  const Points points = eightRows();
  checkClose(std::vector{silhouette({points, Metric::euclidean}, eightLabels()).mean,
                         silhouette({points, Metric::manhattan}, eightLabels()).mean,
                         silhouette({points, Metric::cosine}, eightLabels()).mean},
             {0.41111791348781873, 0.4325892857142857, -0.07798513234391566});
}

TEST_CASE("metrics: a singleton's silhouette is 0, and noise is left out") {
  const Points points = test::line({0, 2, 10, 500});
  const Silhouette scores = silhouette(points, {0, 0, 7, noise});
  checkClose(std::span(scores.values).first(3), {0.8, 0.75, 0});
  CHECK(std::isnan(scores.values[3]));
  CHECK(scores.mean == doctest::Approx(1.55 / 3));
  CHECK(scores.neighbour == Labels{7, 7, 0, noise});
  CHECK(scores.within[1] == 2);
  CHECK(scores.between[1] == 8);
  CHECK(silhouetteOfRows(points, {0, 0, 7, noise}, std::vector{1}).values == std::vector{0.75});
  CHECK_THROWS_WITH(silhouette(points, {0, 0, 0, noise}), doctest::Contains("at least 2"));
  CHECK_THROWS_WITH(silhouette(points, {0, 1}), "There are 2 labels for 4 rows.");
}

TEST_CASE("metrics: silhouettes follow the definition on ties, duplicates and tables") {
  Random random(1);
  for (int trial = 0; trial < 24; ++trial) {
    const Points points = test::onGrid(random, 3 + 2 * trial, 1 + trial % 4, 3);
    Labels labels{0, 2};
    while (std::ssize(labels) < points.size()) labels.push_back(random.below(4) - 1);
    const Space space(points, static_cast<Metric>(trial % 3));
    const Silhouette scores = silhouette(space, labels);
    CHECK(silhouette(test::tableOf(space), labels).mean == scores.mean);
    for (int row = 0; row < points.size(); ++row) {
      if (labels[row] == noise) continue;
      const auto expected = doctest::Approx(silhouetteByDefinition(space, labels, row));
      CHECK(scores.values[row] == expected);
      CHECK(silhouetteOfRows(space, labels, {&row, 1}).mean == expected);
    }
  }
}

TEST_CASE("metrics: agreement counts noise as a group") {
  const Labels found{0, 0, 1, 1, 1, noise, noise, 2};
  // adjusted_rand_score(y, [0, 0, 1, 1, 1, -1, -1, 2])
  CHECK(adjustedRandIndex(eightLabels(), found) == doctest::Approx(0.15789473684210525));
  CHECK(adjustedRandIndex({0, 0, 0}, {4, 4, 4}) == 1);
  CHECK(adjustedRandIndex({0, 1, 2}, {2, 0, 1}) == 1);
  CHECK(adjustedRandIndex({0, 1, 2}, {0, 0, 0}) == 0);
  const Contingency table = contingency(eightLabels(), found);
  CHECK(table.columnLabels == Labels{noise, 0, 1, 2});
  CHECK(table.counts == std::vector{0, 2, 1, 0, 1, 0, 2, 0, 1, 0, 0, 1});
}

TEST_CASE("metrics: matching takes the best overlap in all, not the largest first") {
  CHECK(matchClusters({0, 0, 0, 0, 0, 1, 1, 2}, {0, 0, 0, 1, 1, 0, 0, noise}) == Labels{1, 0, 2});
  Random random(2);
  for (int trial = 0; trial < 48; ++trial) {
    const int rows = 1 + trial % 4;
    const int columns = 1 + trial / 4 % 4;
    std::vector<int> gains(rows * columns);
    for (int& gain : gains) gain = random.below(9);
    const auto total = [&](const std::vector<int>& columnOf) {
      int sum = 0;
      for (int row = 0; row < rows; ++row) {
        if (columnOf[row] >= 0 && columnOf[row] < columns) sum += gains[row * columns + columnOf[row]];
      }
      return sum;
    };
    std::vector order{0, 1, 2, 3};
    int best = total(order);
    while (std::ranges::next_permutation(order).found) best = std::max(best, total(order));
    CHECK(total(bestAssignment(gains, rows, columns)) == best);
  }
}

TEST_CASE("metrics: profiles and standardising divide by n") {
  const auto profiles = clusterProfiles(test::line({1e9 + 1, 1e9 + 5, 99, 4}), {0, 0, noise, 2});
  const auto [mean, deviation, min, max] = profiles[0].columns[0];
  CHECK(std::vector{mean, deviation, min, max} == std::vector<double>{1e9 + 3, 2, 1e9 + 1, 1e9 + 5});
  CHECK(std::vector{profiles[0].size, profiles[1].size, profiles[2].size} == std::vector{2, 0, 1});

  const Points points = Points::fromRows({{0.1, 1e-12}, {0.1, 2e-12}, {0.1, 3e-12}});
  const Standardisation units = standardisationOf(points);
  const Points standard = units.toStandard(points);
  checkClose(standard.values, {0, -std::sqrt(1.5), 0, 0, 0, std::sqrt(1.5)});
  CHECK(units.toOriginal(standard)[2][0] == 0.1);
  CHECK(units.toOriginal(standard)[2][1] * 1e12 == doctest::Approx(3));
}

TEST_CASE("metrics: principal components equal scikit-learn's") {
  // p = PCA(2).fit(X); p.components_, p.explained_variance_ratio_, p.transform(X)[0]
  const Pca found = pca(eightRows());
  checkClose(found.components.values, {0.5580491013584764, 0.7089981256022848, 0.431164537462723, -0.5579050066811402,
                                       -0.06406151196870538, 0.8274286230270259});
  checkClose(found.shares, {0.681769768402916, 0.29642973037207615});
  checkClose(found.project(eightRows())[0], {-5.759880047724771, 0.0409303536204233});

  const Pca all = pca(eightRows(), 5);
  checkClose(all.unproject(all.project(eightRows())).values, eightRows().values);
  CHECK(pca(Points::fromRows({{1, 2}, {1, 2}})).shares == std::vector<double>{0, 0});
}

TEST_CASE("metrics: the variance along each component is that of the projected points, whatever the offset") {
  Random random(4);
  for (const int dims : {1, 4, 7, 12}) {
    Points points = test::scattered(random, 150 + dims, dims);
    for (double& value : points.values) value += 1e7;
    const Pca found = pca(points, dims);
    const Profile projected = overallProfile(found.project(points));
    for (int axis = 0; axis < dims; ++axis) {
      CHECK(std::abs(projected.columns[axis].mean) < 1e-7);
      CHECK(projected.columns[axis].deviation == doctest::Approx(std::sqrt(found.variances[axis])).epsilon(1e-9));
    }
  }
}

TEST_CASE("metrics: principal components name a coordinate that is not usable") {
  for (const double bad : {std::nan(""), -HUGE_VAL, 1.01e140}) {
    Points points = Points::zeros(300, 5);
    points[201][3] = bad;
    CHECK_THROWS_WITH(pca(points), doctest::Contains("Row 202, column 4"));
  }
}

TEST_CASE("metrics: the leading components of many columns are those of the full solution") {
  Random random(3);
  const Points points = test::scattered(random, 45, 70);
  checkClose(pca(points, 1).components[0], [&] {
    std::vector<double> full = pca(points, 2).components.values;
    full.resize(points.dims);
    return full;
  }());
}

TEST_CASE("metrics: classical scaling equals R's, and is exact for flat data") {
  // d <- as.dist(matrix(c(0,3,4,9, 3,0,5,4, 4,5,0,8, 9,4,8,0), 4)); m <- cmdscale(d)
  // sqrt(sum((dist(m) - d)^2) / sum(d^2)). R's second axis has the other sign.
  const DistanceMap map = classicalScaling({{0, 3, 4, 9, 3, 0, 5, 4, 4, 5, 0, 8, 9, 4, 8, 0}, 4});
  checkClose(map.points.values, {-3.514500006972, -1.590373340089, 0.772530055762, -1.417622676433, -2.527049033892,
                                 2.609443511544, 5.269018985102, 0.398552504977});
  CHECK(map.stress == doctest::Approx(0.10969597947));

  Points circle;
  for (int row = 0; row < 130; ++row)
    circle.append(std::vector{portable::cosTurns(row / 130.0), portable::sinTurns(row / 130.0)});
  CHECK(classicalScaling(test::tableOf(circle)).stress < 1e-9);
  CHECK(classicalScaling(test::tableOf(Points::zeros(130, 1))).points == Points::zeros(130, 2));
}

TEST_CASE("metrics: cost formulas count what the textbook procedures do") {
  Random random(4);
  for (const int n : {2, 3, 8, 13}) {
    const Points points = test::scattered(random, n, 2);
    const Space space(points);
    const auto place = [](int a, int b) { return std::max(a, b) * (std::max(a, b) - 1) / 2 + std::min(a, b); };
    CountingTournament queue(n * (n - 1) / 2);
    int pairs = 0;
    for (int a = 0; a < n; ++a) {
      for (int b = 0; b < a; ++b, ++pairs) queue.set(place(a, b), space.distance(a, b));
    }
    // Single linkage, finding each merge both by scanning and from the queue.
    std::vector<int> clusters(n);
    for (int row = 0; row < n; ++row) clusters[row] = row;
    int scanned = 0;
    while (clusters.size() > 1) {
      std::pair<int, int> closest;
      for (const int a : clusters) {
        for (const int b : clusters) {
          if (b >= a) continue;
          ++scanned;
          if (queue.at(place(a, b)) == queue.tree[1]) closest = {a, b};
        }
      }
      const auto [gone, kept] = closest;
      std::erase(clusters, gone);
      for (const int other : clusters) {
        if (other != kept)
          queue.set(place(kept, other), std::min(queue.at(place(kept, other)), queue.at(place(gone, other))));
        queue.set(place(gone, other), INFINITY);
      }
    }
    CHECK(cost::singleLinkageByRescanning(n) == scanned);
    CHECK(cost::singleLinkageByPriorityQueue(n) == queue.comparisons);
    CHECK(cost::singleLinkageBySpanningTree(n) == pairs);
    CHECK(cost::dbscanByScanning(n) == 2 * pairs);

    int lookups = 0;
    const int splinter = splitAndCount(space, lookups);
    CHECK(cost::dianaSplit(n, splinter) == lookups);
  }
  CHECK(cost::kmeansRound(1'000'000, 10'000) == 1e10);
  CHECK(cost::dianaWithEvenSplits(5) == cost::dianaSplit(5, 2) + cost::dianaSplit(3, 1) + 2 * cost::dianaSplit(2, 1));
}

}  // namespace shoal
