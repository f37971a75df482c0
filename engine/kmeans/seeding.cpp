#include "engine/kmeans/seeding.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <ranges>
#include <utility>

#include "engine/core/error.hpp"
#include "engine/core/fixed_dims.hpp"
#include "engine/core/lesser.hpp"
#include "engine/core/pacer.hpp"
#include "engine/core/sample.hpp"
#include "engine/core/up_to.hpp"
#include "engine/hierarchy/agnes.hpp"

namespace shoal {
namespace {

bool isEuclidean(const Space& space) { return space.points() && space.metric() == Metric::euclidean; }

[[noreturn]] void refuseTooFewDistinct(int k, int distinct) {
  if (distinct == 1) refuse("k is {}, but there is only 1 distinct point.", k);
  refuse("k is {}, but there are only {} distinct points.", k, distinct);
}

/// Takes rows from `next` until `wanted` of them are in different places, or every row has been offered.
template <class Next>
std::vector<int> distinctRows(const Space& space, int wanted, const Progress& progress, Next next) {
  std::vector<int> rows;
  Pacer pacer(progress);
  const int count = space.size();
  for (int offered = 0; offered < count && std::ssize(rows) < wanted; ++offered) {
    const int row = next();
    // Latest first, because duplicates tend to come together.
    const auto coincides = [&](int other) { return space.distance(row, other) == 0; };
    if (std::ranges::none_of(rows | std::views::reverse, coincides)) rows.push_back(row);
    pacer.advance(std::ssize(rows) * workPerDistance(space), offered, count);
  }
  return rows;
}

/// Draws rows without replacement.
class RowUrn {
 public:
  RowUrn(int count, Random& random) : rows_(upTo(count)), random_(random) {}

  int draw() {
    std::swap(rows_[random_.below(static_cast<int>(rows_.size()))], rows_.back());
    const int row = rows_.back();
    rows_.pop_back();
    return row;
  }

 private:
  std::vector<int> rows_;
  Random& random_;
};

std::vector<int> drawDistinct(const Space& space, int k, RowUrn& urn, const Progress& progress) {
  std::vector<int> rows = distinctRows(space, k, progress, [&] { return urn.draw(); });
  if (std::ssize(rows) < k) refuseTooFewDistinct(k, static_cast<int>(rows.size()));
  return rows;
}

/// The squared distance from each row to the nearest of the rows picked so far.
class Gaps {
 public:
  explicit Gaps(const Space& space)
      : space_(space), squares_(space.size(), std::numeric_limits<double>::infinity()), nearest_(space.size()) {}

  const std::vector<double>& squares() const { return squares_; }
  const Labels& nearest() const { return nearest_; }
  double total() const { return total_; }

  void pick(int picked, const Progress& progress) {
    if (isEuclidean(space_)) {
      const Points& points = *space_.points();
      withFixedDims(points.dims, [&](auto dims) {
        narrow(progress,
               [&](int row) { return squaredDistance(rowOf(points, row, dims), rowOf(points, picked, dims)); });
      });
    } else {
      narrow(progress, [&](int row) {
        const double distance = space_.distance(row, picked);
        return distance * distance;
      });
    }
    ++picks_;
  }

  int farthest() const { return static_cast<int>(std::ranges::max_element(squares_) - squares_.begin()); }

  /// A row, with a chance in proportion to its squared distance.
  int draw(Random& random) const {
    const double target = random.uniform() * total_;
    double sum = 0;
    for (int row = 0; row < std::ssize(squares_); ++row) {
      sum += squares_[row];
      if (sum > target) return row;
    }
    return farthest();
  }

 private:
  template <class Square>
  void narrow(const Progress& progress, Square squareTo) {
    const int count = space_.size();
    const int chunk = 1 + 500'000 / workPerDistance(space_);
    double total = 0;
    for (int first = 0; first < count; first += chunk) {
      progress.report(static_cast<double>(first) / count);
      for (int row = first; row < std::min(count, first + chunk); ++row) {
        const double square = squareTo(row);
        nearest_[row] += (square < squares_[row]) * (picks_ - nearest_[row]);
        total += squares_[row] = lesser(squares_[row], square);
      }
    }
    total_ = total;
  }

  Space space_;
  std::vector<double> squares_;
  Labels nearest_;
  int picks_ = 0;
  double total_ = 0;
};

/// k-means++ and farthest-first differ only in how strongly they prefer a distant row.
std::vector<int> pickSpreadOut(const Space& space, int k, Seeding seeding, Random& random, const Progress& progress) {
  std::vector<int> rows{random.below(space.size())};
  Gaps gaps(space);
  for (int pick = 1; pick < k; ++pick) {
    gaps.pick(rows.back(), progress.part((pick - 1.0) / k, static_cast<double>(pick) / k));
    if (gaps.total() == 0) refuseTooFewDistinct(k, pick);
    rows.push_back(seeding == Seeding::farthestFirst ? gaps.farthest() : gaps.draw(random));
  }
  return rows;
}

/// Deals the rows out like cards, so that no group is empty.
Labels dealIntoGroups(int count, int k, Random& random) {
  Labels groups(count);
  for (int row = 0; row < count; ++row) groups[row] = row % k;
  random.shuffle(groups);
  return groups;
}

Tree treeOfSample(const Space& space, const std::vector<int>& rows, const Progress& progress) {
  const Linkage linkage = isEuclidean(space) ? Linkage::ward : Linkage::average;
  return withRowsOf(space, rows, [&](const Space& sample) { return agnes(sample, linkage, progress); });
}

Seeds clusterSample(const Space& space, int k, Random& random, const Progress& progress) {
  const int count = space.size();
  const int size = std::min(count, std::max(2 * k, std::min(count / 2, 200)));
  RowUrn urn(count, random);
  // The first k rows are distinct, so that no two groups are in the same place.
  Seeds seeds{.rows = drawDistinct(space, k, urn, progress.part(0, 0.1))};
  std::ranges::sort(seeds.rows);
  RowUrn others(count, random);
  while (std::ssize(seeds.rows) < size) {
    const int row = others.draw();
    if (!std::ranges::binary_search(seeds.rows.begin(), seeds.rows.begin() + k, row)) seeds.rows.push_back(row);
  }
  std::ranges::sort(seeds.rows);
  seeds.groups = cutByCount(treeOfSample(space, seeds.rows, progress.part(0.1, 1)), k).labels;
  return seeds;
}

}  // namespace

int countDistinct(const Space& space, int enough, const Progress& progress) {
  return static_cast<int>(distinctRows(space, enough, progress, [row = 0]() mutable { return row++; }).size());
}

void requireRoomForClusters(const Space& space, int k, const Progress& progress) {
  if (space.size() == 0) refuse("There are no points to cluster.");
  if (k < 1) refuse("k must be at least 1, but it is {}.", k);
  const int distinct = countDistinct(space, std::min(k, largestK + 1), progress);
  if (distinct > largestK) refuse("k is {}, which is past the limit of {}.", k, largestK);
  if (distinct < k) refuseTooFewDistinct(k, distinct);
}

Seeds chooseSeeds(const Space& space, int k, Seeding seeding, Seed seed, const Progress& progress) {
  // A stream of its own: data made from the same seed must not steer the picks.
  Random random(seed, 0x5eed);
  switch (seeding) {
    case Seeding::kmeansPlusPlus:
    case Seeding::farthestFirst:
      return {.rows = pickSpreadOut(space, k, seeding, random, progress)};
    case Seeding::randomPoints: {
      RowUrn urn(space.size(), random);
      return {.rows = drawDistinct(space, k, urn, progress)};
    }
    case Seeding::randomPartition:
      return {.groups = dealIntoGroups(space.size(), k, random)};
    case Seeding::hierarchical:
      return clusterSample(space, k, random, progress);
  }
  std::unreachable();
}

PickOdds oddsOfPick(const Space& space, Seeding seeding, const Seeds& seeds, int pick, const Progress& progress) {
  const int count = space.size();
  if (pick == 0) return {.probabilities = std::vector(count, 1.0 / count)};
  Gaps gaps(space);
  for (int earlier = 0; earlier < pick; ++earlier) {
    gaps.pick(seeds.rows[earlier], progress.part(static_cast<double>(earlier) / pick, (earlier + 1.0) / pick));
  }

  PickOdds odds{.nearest = gaps.nearest(), .distances = gaps.squares(), .probabilities = gaps.squares()};
  for (double& distance : odds.distances) distance = std::sqrt(distance);
  if (seeding == Seeding::farthestFirst) {
    std::ranges::fill(odds.probabilities, 0);
    odds.probabilities[gaps.farthest()] = 1;
  } else if (seeding == Seeding::randomPoints) {
    for (double& weight : odds.probabilities) weight = weight > 0 ? 1 : 0;
  }
  const double total = std::accumulate(odds.probabilities.begin(), odds.probabilities.end(), 0.0);
  for (double& probability : odds.probabilities) probability /= total;
  return odds;
}

}  // namespace shoal
