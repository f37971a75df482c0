#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

#include <doctest/doctest.h>

#include "engine/core/error.hpp"
#include "engine/kmeans/kmedoids.hpp"
#include "engine/kmeans/mixture.hpp"
#include "tests/support/sample_points.hpp"

namespace shoal::test {
namespace {

/// The medoid stays unless a member beats it on paper; then the first of the best takes over.
int naiveMedoid(const DistanceTable& table, const Labels& labels, int cluster, int medoid) {
  const auto cost = [&](int centre) {
    double sum = 0;
    for (int row = 0; row < table.size(); ++row) sum += labels[row] == cluster ? table[centre, row] : 0;
    return sum;
  };
  for (int row = 0; row < table.size(); ++row) {
    if (labels[row] == cluster && cost(row) < cost(medoid) * (1 - 1e-9)) medoid = row;
  }
  return medoid;
}

void checkMedoidRounds(const Space& space, const KmedoidsOptions& options) {
  const DistanceTable table = tableOf(space);
  const KmedoidsTrace trace = kmedoids(space, options);
  std::vector<int> medoids = trace.startMedoids;
  Labels labels(space.size());
  const auto cost = [&] {
    double sum = 0;
    for (int row = 0; row < space.size(); ++row) sum += table[medoids[labels[row]], row];
    return doctest::Approx(sum);
  };
  for (const KmedoidsRound& round : trace.rounds) {
    for (int row = 0; row < space.size(); ++row) {
      labels[row] = std::ranges::min_element(medoids, {}, [&](int at) { return table[at, row]; }) - medoids.begin();
    }
    CHECK(round.costAfterAssign == cost());
    for (int cluster = 0; cluster < options.k; ++cluster) {
      medoids[cluster] = naiveMedoid(table, labels, cluster, medoids[cluster]);
    }
    REQUIRE(round.medoids == medoids);
    CHECK(round.costAfterMove == cost());
  }
  CHECK(trace.converged);
  CHECK(trace.labels == labels);
  CHECK(nearestMedoids(space, medoids) == labels);
}

TEST_CASE("kmedoids: worked by hand, an outlier does not drag the centre") {
  const Points points = line({0, 1, 2, 10, 11, 12, 20});
  const KmedoidsTrace trace = kmedoids(points, {.k = 2, .medoids = std::vector{0, 1}});
  REQUIRE(trace.rounds.size() == 3);
  CHECK(trace.rounds[0].sizes == std::vector{1, 6});
  CHECK(trace.rounds[0].costAfterAssign == 50);
  CHECK(trace.rounds[0].medoids == std::vector{0, 3});
  CHECK(trace.rounds[1].changed == 2);
  CHECK(trace.medoids() == std::vector{1, 4});
  CHECK(trace.cost() == 13);
  CHECK(costAsMedoid(points, trace.labels, 6) == 27);
  CHECK(chooseMedoid(points, 3, trace.medoids()).distances == std::vector<double>{9, 1});
}

TEST_CASE("kmedoids: every round agrees with the naive procedure") {
  Random random(1);
  Seed seed = 0;
  for (const int dims : {2, 6}) {
    for (const Metric metric : {Metric::euclidean, Metric::manhattan, Metric::cosine}) {
      for (const Points& points : {scattered(random, 70, dims), onGrid(random, 70, dims, 5)}) {
        ++seed;
        checkMedoidRounds(Space(points, metric), {3, static_cast<Seeding>(seed % 5), seed});
      }
    }
  }
  const DistanceTable table = tableOf(scattered(random, 40, 2));
  for (int seeding = 0; seeding < 5; ++seeding) checkMedoidRounds(table, {4, static_cast<Seeding>(seeding)});
}

TEST_CASE("kmedoids: trivial and bad input") {
  CHECK(kmedoids(line({3, 3}), {.k = 1}).cost() == 0);
  const auto refuses = [](const Points& points, const KmedoidsOptions& options, const char* cause) {
    CHECK_THROWS_WITH_AS(kmedoids(points, options), doctest::Contains(cause), InputError);
  };
  refuses({}, {.k = 1}, "no points");
  refuses(line({3, 3}), {.k = 2}, "only 1 distinct point");
  refuses(line({1, 2}), {.k = 2, .medoids = std::vector{0, 2}}, "from 0 to 1");
  refuses(line({1, 2}), {.k = 2, .medoids = std::vector{1, 1}}, "given twice");
  refuses(Points::zeros(mostMedoidPoints + 1, 1), {.k = 1}, "at most 50000 points");
}

bool nearlyEqual(std::span<const double> actual, const std::vector<double>& expected) {
  return std::ranges::equal(actual, expected, [](double a, double b) { return std::abs(a - b) <= 1e-9 * std::abs(b); });
}

// i = np.arange(150); X = np.c_[i*37%41 + i%3*20, i*11%23 + i*37%41*(i%3)/2, i*7%13]; C = X[:3]
// r = 1e-6 * X.var(0).min(); v = ((X[:, None] - C)**2).sum(2).min(1).mean() / 3 + r
// sklearn.mixture.GaussianMixture(3, reg_covar=r, max_iter=12, tol=0, weights_init=[1/3]*3, means_init=C,
//                                 precisions_init=[np.eye(3) / v]*3).fit(X)
TEST_CASE("mixture: twelve iterations agree with scikit-learn") {
  Points points{.dims = 3};
  for (int i = 0; i < 150; ++i) {
    points.append(std::vector{i * 37 % 41 + i % 3 * 20.0, i * 11 % 23 + i * 37 % 41 * (i % 3) / 2.0, i * 7 % 13 * 1.0});
  }
  const MixtureTrace trace = gaussianMixture(
      points, {.start = {.k = 3, .centres = points.select(std::vector{0, 1, 2})}, .maxIterations = 12, .tolerance = 0});
  REQUIRE(trace.iterations() == 12);
  CHECK_FALSE(trace.converged);
  CHECK(std::ranges::is_sorted(trace.mixtures, {}, &Mixture::logLikelihood));

  const Mixture& fitted = trace.mixtures.back();
  CHECK(fitted.logLikelihood == doctest::Approx(-1571.4142652856167).epsilon(1e-12));
  CHECK(fitted.components[1].weight == doctest::Approx(0.5541937935347515).epsilon(1e-10));
  CHECK(nearlyEqual(fitted.components[1].mean, {49.21909925739048, 24.00008482357759, 6.198898607497243}));
  CHECK(nearlyEqual(fitted.components[1].covariance,
                    {151.5268940994, 103.1920797619, -5.48648927264, 103.1920797619, 119.7581665495, -3.67243319129,
                     -5.48648927264, -3.67243319129, 13.51288913059}));
  CHECK(nearlyEqual(responsibilities(points, fitted)[149], {3.31524371872e-3, 0.996684733542, 2.27392043382e-8}));
  CHECK(std::ranges::count(trace.labels, 0) == 56);
  CHECK(std::ranges::count(trace.labels, 2) == 11);
}

TEST_CASE("mixture: a density worked by hand, and the start of k-means") {
  const Mixture mixture{.components = {{1, {1, 1}, {4, 0, 0, 1}}}};
  CHECK(logDensities(std::vector{3.0, 2.0}, mixture)[0] == doctest::Approx(-1 - std::log(4 * std::numbers::pi)));

  Random random(1);
  const Points points = scattered(random, 50, 2);
  const MixtureTrace trace = gaussianMixture(points, {.start = {.k = 2, .seed = 7}});
  CHECK(trace.converged);
  CHECK(std::ranges::equal(trace.mixtures[0].components[1].mean, kmeans(points, {.k = 2, .seed = 7}).start.centres[1]));
}

TEST_CASE("mixture: degenerate data gives finite numbers") {
  const auto staysFinite = [](const Points& points, const KmeansOptions& start) {
    for (const Mixture& mixture : gaussianMixture(points, {.start = start, .maxIterations = 10}).mixtures) {
      CHECK(std::isfinite(mixture.logLikelihood));
      const std::vector<double> shares = responsibilities(points, mixture).values;
      CHECK(std::accumulate(shares.begin(), shares.end(), 0.0) == doctest::Approx(points.size()));
    }
  };
  staysFinite(line({5}), {.k = 1});
  staysFinite(line({2, 2, 2, 9}), {.k = 2});
  staysFinite(line({0, 1, 2}), {.k = 2, .centres = line({1, 1e140})});
  staysFinite({{1e-150, 1e140, 2e-150, -1e140, 0, 0}, 2}, {.k = 3});
  staysFinite({{1e9, 1e9, 0, 2e9, 2e9, 1e-6, 4e9, 4e9, 0, 5e9, 5e9, 0}, 3}, {.k = 2});
  CHECK_THROWS_AS(gaussianMixture(line({1}), {.start = {.k = 1}, .maxIterations = 0}), InputError);
  CHECK_THROWS_AS(gaussianMixture(Points::zeros(1, mostMixtureColumns + 1), {.start = {.k = 1}}), InputError);
}

}  // namespace
}  // namespace shoal::test
