#include "engine/dbscan/dbscan.hpp"

#include <algorithm>
#include <cmath>
#include <deque>
#include <limits>
#include <set>

#include <doctest/doctest.h>

#include "engine/core/error.hpp"
#include "engine/dbscan/explain.hpp"
#include "engine/dbscan/k_distances.hpp"
#include "engine/dbscan/replay.hpp"
#include "tests/support/sample_points.hpp"

namespace shoal::test {
namespace {

using Neighbours = std::vector<std::vector<int>>;
using Flags = std::vector<std::uint8_t>;

Neighbours allNeighbours(const DistanceTable& table, double eps) {
  Neighbours neighbours(table.size());
  for (int a = 0; a < table.size(); ++a) {
    for (int b = 0; b < table.size(); ++b) {
      if (table[a, b] <= eps * (1 + 1e-9)) neighbours[a].push_back(b);
    }
  }
  return neighbours;
}

/// The procedure as the textbook has it, one step at a time.
class TextbookDbscan {
 public:
  TextbookDbscan(const Neighbours& neighbours, int minPts)
      : neighbours_(neighbours),
        minPts_(minPts),
        states_(neighbours.size(), PointState::unvisited),
        labels_(neighbours.size(), noise),
        reachedFrom_(neighbours.size(), -1),
        wasNoise_(neighbours.size()) {}

  bool done() const { return queue_.empty() && !std::ranges::contains(states_, PointState::unvisited); }

  DbscanStep step() {
    const bool scanning = queue_.empty();
    const int row = scanning ? std::ranges::find(states_, PointState::unvisited) - states_.begin() : queue_.front();
    const bool core = std::ssize(neighbours_[row]) >= minPts_;
    if (scanning && !core) {
      states_[row] = PointState::noiseForNow;
      wasNoise_[row] = true;
      return {.row = row};
    }
    if (scanning) {
      labels_[row] = clusters_++;
    } else {
      queue_.pop_front();
    }
    states_[row] = core ? PointState::core : PointState::border;
    DbscanStep facts{.row = row,
                     .finding = scanning ? Finding::startsCluster : (core ? Finding::core : Finding::border),
                     .cluster = labels_[row],
                     .wasNoise = wasNoise_[row],
                     .reachedFrom = reachedFrom_[row]};
    for (const int other : neighbours_[row]) {
      if (!core || labels_[other] != noise) continue;
      facts.added.push_back(other);
      if (states_[other] == PointState::noiseForNow) facts.addedNoise.push_back(other);
      states_[other] = PointState::queued;
      labels_[other] = labels_[row];
      reachedFrom_[other] = row;
      queue_.push_back(other);
    }
    facts.queueLength = static_cast<int>(queue_.size());
    return facts;
  }

  bool isIn(const DbscanState& state) const {
    return state.states == states_ && state.labels == labels_ && std::ranges::equal(state.queue, queue_);
  }
  const Labels& labels() const { return labels_; }

 private:
  const Neighbours& neighbours_;
  int minPts_;
  std::vector<PointState> states_;
  Labels labels_;
  std::vector<int> reachedFrom_;
  std::vector<bool> wasNoise_;
  std::deque<int> queue_;
  int clusters_ = 0;
};

auto fieldsOf(const DbscanStep& step) {
  return std::tie(step.row, step.finding, step.cluster, step.wasNoise, step.reachedFrom, step.added, step.addedNoise,
                  step.queueLength);
}

void checkEveryStep(const Neighbours& neighbours, int minPts, const DbscanTrace& trace) {
  TextbookDbscan textbook(neighbours, minPts);
  int agreed = 0;
  while (agreed < trace.steps() && !textbook.done() && textbook.isIn(dbscanStateAfter(trace, agreed)) &&
         fieldsOf(textbook.step()) == fieldsOf(dbscanStep(trace, agreed))) {
    ++agreed;
  }
  REQUIRE(agreed == trace.steps());
  CHECK(textbook.done());
  CHECK(textbook.isIn(dbscanStateAfter(trace, agreed)));
  CHECK(trace.labels == textbook.labels());
}

std::vector<SharedBorder> naiveSharedBorders(const Neighbours& neighbours, const DbscanTrace& trace) {
  std::vector<SharedBorder> shared;
  for (int row = 0; row < std::ssize(neighbours); ++row) {
    std::set<int> clusters;
    for (const int other : neighbours[row]) {
      if (trace.core[other]) clusters.insert(trace.labels[other]);
    }
    if (clusters.size() > 1) shared.push_back({row, {clusters.begin(), clusters.end()}});
  }
  return shared;
}

/// A cluster's waves count the links from its first point, so they give the length of the shortest chain.
void checkChainsAgainstWaves(const Space& space, const DbscanOptions& options, const DbscanTrace& trace) {
  if (trace.clusters.empty()) return;
  const int first = trace.examined[trace.clusters[0].begin];
  const int last = trace.examined[trace.clusters[0].end - 1];
  const std::vector<int> chain = coreChain(space, options, trace, first, last);
  REQUIRE(chain.size() == wavesOf(trace, 0).size());
  CHECK(chain.front() == first);
  CHECK(chain.back() == last);
  for (std::size_t link = 1; link < chain.size(); ++link) {
    CHECK((trace.core[chain[link - 1]] && space.distance(chain[link - 1], chain[link]) <= options.reach()));
  }
}

std::vector<double> naiveKDistances(const DistanceTable& table, int k) {
  std::vector<double> byRow;
  for (int row = 0; row < table.size(); ++row) {
    std::vector<double> distances(&table.values[row * table.size()], table.values.data() + (row + 1) * table.size());
    std::ranges::nth_element(distances, distances.begin() + k - 1);
    byRow.push_back(distances[k - 1]);
  }
  return byRow;
}

/// Takes eps from the k-distances, so that it lies exactly on a boundary and `share` of the points are core.
void checkAgainstTextbook(const Space& space, int minPts, double share) {
  const DistanceTable table = tableOf(space);
  const std::vector<double> expected = naiveKDistances(table, minPts);
  const KDistances plot = kDistances(space, minPts);
  std::vector<double> byRow(space.size());
  for (int rank = 0; rank < space.size(); ++rank) byRow[plot.rows[rank]] = plot.distances[rank];
  REQUIRE(byRow == expected);
  CHECK(std::ranges::is_sorted(plot.distances));

  const DbscanOptions options{plot.distances[static_cast<int>(share * (space.size() - 1))], minPts};
  const DbscanTrace trace = dbscan(space, options);
  const Neighbours neighbours = allNeighbours(table, options.eps);
  CHECK(std::ranges::equal(trace.core, expected, {}, {}, [&](double distance) { return distance <= options.reach(); }));
  checkEveryStep(neighbours, minPts, trace);
  CHECK(neighboursOf(space, options, 0) == neighbours[0]);
  CHECK(sharedBorders(space, options, trace) == naiveSharedBorders(neighbours, trace));
  checkChainsAgainstWaves(space, options, trace);
}

TEST_CASE("dbscan: the course exercise on eight points") {
  const Points points{{2, 10, 2, 5, 8, 4, 5, 8, 7, 5, 6, 4, 1, 2, 4, 9}, 2};
  CHECK(dbscan(points, {2, 2}).labels == Labels{noise, noise, 0, 1, 0, 0, noise, 1});
  CHECK(dbscan(points, {std::sqrt(10), 2}).labels == Labels{0, 1, 2, 0, 2, 2, 1, 0});
  CHECK(dbscan(points, {3.162, 2}).labels == Labels{0, noise, 1, 0, 1, 1, noise, 0});
}

TEST_CASE("dbscan: minPts counts the point, and eps on paper is inside") {
  const DbscanTrace trace = dbscan(line({0, 1, 2}), {1, 3});
  CHECK(trace.core == Flags{0, 1, 0});
  CHECK(trace.labels == Labels{0, 0, 0});
  CHECK(dbscan(line({0.1, 0.2, 0.3, 0.4}), {0.1, 2}).labels == Labels{0, 0, 0, 0});
  CHECK(dbscan(line({0, 1 + 0.9e-9, 2 + 2e-9}), {1, 2}).labels == Labels{0, 0, noise});
}

TEST_CASE("dbscan: a shared border point joins the first cluster and links nothing") {
  const Points points = line({0, 1, 2, 10, 20, 30, 38, 39, 40});
  const DbscanOptions options{10, 4};
  const DbscanTrace trace = dbscan(points, options);
  CHECK(trace.labels == Labels{0, 0, 0, 0, 0, 1, 1, 1, 1});
  CHECK(trace.clusters == std::vector<StepRange>{{0, 5}, {5, 9}});
  CHECK(wavesOf(trace, 0) == std::vector<StepRange>{{0, 1}, {1, 4}, {4, 5}});
  CHECK(sharedBorders(points, options, trace) == std::vector<SharedBorder>{{4, {0, 1}}});
  CHECK(coreChain(points, options, trace, 0, 4) == std::vector{0, 3, 4});
  CHECK(coreChain(points, options, trace, 4, 0) == std::vector{4, 3, 0});
  CHECK(coreChain(points, options, trace, 4, 5).empty());
}

TEST_CASE("dbscan: noise becomes border") {
  const Points points = line({0, 2, 1});
  const DbscanTrace trace = dbscan(points, {1, 3});
  CHECK(trace.labels == Labels{0, 0, 0});
  CHECK(trace.examined == std::vector{0, 1, 2, 0, 1});
  CHECK(dbscanStep(trace, 2).addedNoise == std::vector{0, 1});
  CHECK(stepThatSettles(trace, 0) == 3);
  CHECK(coreChain(points, {1, 3}, trace, 0, 1) == std::vector{0, 2, 1});
}

TEST_CASE("dbscan: everything is a neighbour") {
  Points grid;
  for (int x = 0; x < 100; ++x) {
    for (int y = 0; y < 100; ++y) grid.append(std::vector<double>{1.0 * x, 1.0 * y});
  }
  const DbscanTrace trace = dbscan(grid, {200, 10'000});
  CHECK(trace.labels == Labels(10'000, 0));
  CHECK(trace.core == Flags(10'000, 1));
}

TEST_CASE("dbscan: no points, one point, identical points and bad input") {
  CHECK(dbscan(Points{}, {}).steps() == 0);
  CHECK(dbscan(line({7}), {1, 1}).labels == Labels{0});
  CHECK(dbscan(line({7}), {1, 2}).labels == Labels{noise});
  CHECK(dbscan(line(std::vector(300, 0.1)), {0, 300}).labels == Labels(300, 0));
  CHECK(dbscan(line({-1e140, 1e140}), {1e308, 2}).labels == Labels{0, 0});
  CHECK(kDistances(line({7}), 2).distances.empty());

  const double nan = std::numeric_limits<double>::quiet_NaN();
  CHECK_THROWS_WITH_AS(dbscan(line({1}), {-1, 2}), doctest::Contains("eps must be"), InputError);
  CHECK_THROWS_WITH_AS(dbscan(line({1}), {nan, 2}), doctest::Contains("eps must be"), InputError);
  CHECK_THROWS_WITH_AS(dbscan(line({1}), {1, 0}), doctest::Contains("minPts must be"), InputError);
  CHECK_THROWS_WITH_AS(dbscan(line({1, nan}), {}), doctest::Contains("NaN"), InputError);
  CHECK_THROWS_WITH_AS(dbscan(Space(line({1, 0}), Metric::cosine), {}), doctest::Contains("origin"), InputError);
  CHECK_THROWS_WITH_AS(kDistances(line({1}), 0), doctest::Contains("k must be"), InputError);
}

TEST_CASE("dbscan: every step agrees with the textbook procedure") {
  Random random(1);
  for (const int dims : {1, 2, 3, 12}) {
    for (const Metric metric : {Metric::euclidean, Metric::manhattan, Metric::cosine}) {
      CAPTURE(dims);
      CAPTURE(static_cast<int>(metric));
      const int count = 130 + random.below(60);
      const int minPts = 2 + random.below(6);
      checkAgainstTextbook(Space(scattered(random, count, dims), metric), minPts, 0.4);
      checkAgainstTextbook(Space(onGrid(random, count, dims, 24 / dims + 1), metric), minPts, 0.6);
    }
  }
  checkAgainstTextbook(tableOf(scattered(random, 100, 2)), 4, 0.4);
  checkAgainstTextbook(scattered(random, 300, 2), 150, 0.3);
  checkAgainstTextbook(onGrid(random, 300, 1, 4), 76, 0.1);
}

TEST_CASE("dbscan: clumps in many columns") {
  Random random(3);
  const Points centres = scattered(random, 4, 7);
  Points points = scattered(random, 520, 7);
  for (int row = 0; row < points.size(); ++row) {
    for (int column = 0; column < 7; ++column)
      points[row][column] = std::round(points[row][column] / 2 + centres[row % 4][column]);
  }
  checkAgainstTextbook(points, 5, 0.5);
  checkAgainstTextbook(Space(points, Metric::manhattan), 140, 0.5);
}

TEST_CASE("dbscan: the answer is exact at any offset and scale") {
  Random random(2);
  for (const double scale : {1e-170, 1e-30, 1e30}) {
    Points points = scattered(random, 150, 2);
    for (double& value : points.values) value *= scale;
    checkAgainstTextbook(points, 4, 0.5);
  }
  Points apart = onGrid(random, 200, 2, 9);
  for (int row = 0; row < apart.size(); ++row) apart[row][0] += row % 3 * 1e9;
  for (const double outlier : {1e60, 1e60, 2e60, -1e139}) apart.append(std::vector{outlier, 1.0});
  checkAgainstTextbook(apart, 4, 0.5);
  checkAgainstTextbook(Space(apart, Metric::manhattan), 3, 1);
}

}  // namespace
}  // namespace shoal::test
