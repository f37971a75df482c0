#include "engine/hierarchy/methods/splinter.hpp"

#include <algorithm>
#include <limits>
#include <ranges>
#include <utility>

namespace shoal::hierarchy {
namespace {

constexpr double hasLeftMark = -std::numeric_limits<double>::infinity();

/// Taking an outlier's distances out of the sums leaves its rounding error behind. Adding them up afresh each time
/// they have shrunk by this factor keeps that error far below the tolerance.
constexpr double mostShrinkage = 1000;

}  // namespace

Splinter::Splinter(const Space& space, SummedCluster cluster, PairPacer& pacer, std::span<const SplinterTie> ties)
    : cluster_(std::move(cluster)),
      rows_(space, cluster_.rows),
      pacer_(pacer),
      ties_(ties),
      sumToSplinter_(size()),
      farthestInSplinter_(size()),
      losses_(size()) {
  if (cluster_.sums.empty() || std::ranges::max(cluster_.sums) * mostShrinkage < cluster_.largestFreshSum) addUpSums();
  sumIfStaying_ = cluster_.sums;
  tolerance_ = tieTolerance / 10 * std::ranges::max(cluster_.sums) / (size() - 1);
}

void Splinter::addUpSums() {
  auto& sums = cluster_.sums;
  sums.assign(size(), 0);
  // Negative, so that the least is the farthest.
  std::vector<double> reach(size());
  for (int from = 0, count = size(); from < count; ++from) {
    rows_.distancesFrom(rows_[from], distances_);
    for (int slot = 0; slot < count; ++slot) {
      const double distance = distances_[slot];
      sums[slot] += distance;
      reach[slot] = std::min(double{reach[slot]}, -distance);
    }
    pacer_.advance(count, count);
  }
  cluster_.largestFreshSum = std::ranges::max(sums);

  const int end = positionOfLeast(reach);
  rows_.distancesFrom(rows_[end], distances_);
  distances_[end] = -1;
  farthestPair_ = {rows_[end], rows_[static_cast<int>(std::ranges::max_element(distances_) - distances_.begin())]};
}

std::optional<int> Splinter::slotOf(int row) const {
  const auto found = std::ranges::lower_bound(cluster_.rows, row);
  if (found == cluster_.rows.end() || *found != row) return std::nullopt;
  return static_cast<int>(found - cluster_.rows.begin());
}

bool Splinter::mayMeetATie() const {
  return std::ranges::any_of(ties_, [&](const SplinterTie& tie) { return tie.size <= size() && slotOf(tie.row); });
}

bool Splinter::hasLeft(int slot) const { return sumIfStaying_[slot] == hasLeftMark; }

SplinterCandidate Splinter::candidate(int slot) const {
  return {.row = rows_[slot],
          .toRest = std::max(0.0, cluster_.sums[slot] - sumToSplinter_[slot]) / (size() - gone_ - 1),
          .toSplinter = gone_ == 0 ? 0 : sumToSplinter_[slot] / gone_};
}

int Splinter::bestCandidate() {
  const double perRest = 1.0 / (size() - gone_ - 1);
  const double perSplinter = 1.0 / std::max(1, gone_);
  for (int slot = 0, count = size(); slot < count; ++slot) {
    losses_[slot] = sumToSplinter_[slot] * perSplinter - (sumIfStaying_[slot] - sumToSplinter_[slot]) * perRest;
  }
  const int best = positionOfLeast(losses_, tolerance_);
  for (const SplinterTie& tie : ties_ | std::views::reverse) {
    const auto slot = tie.size == size() && tie.move == gone_ ? slotOf(tie.row) : std::nullopt;
    if (!slot || hasLeft(*slot)) continue;
    if (losses_[*slot] <= losses_[best] + tolerance_ || tied(losses_[*slot], losses_[best])) return *slot;
  }
  return best;
}

int Splinter::runnerUpTo(int best) {
  losses_[best] = std::numeric_limits<double>::infinity();
  return positionOfLeast(losses_, tolerance_);
}

void Splinter::moveOver(int slot) {
  sumIfStaying_[slot] = hasLeftMark;
  ++gone_;
  rows_.distancesFrom(rows_[slot], distances_);
  for (int other = 0, count = size(); other < count; ++other) {
    const double distance = distances_[other];
    sumToSplinter_[other] += distance;
    farthestInSplinter_[other] = std::max(double{farthestInSplinter_[other]}, distance);
  }
  pacer_.advance(size(), size());
}

std::array<SummedCluster, 2> Splinter::parts() const {
  const auto part = [&](bool gone, int count) {
    SummedCluster result{std::vector<int>(count), std::vector<double>(count), cluster_.largestFreshSum};
    for (int slot = 0, next = 0; next < count; ++slot) {
      if (hasLeft(slot) != gone) continue;
      result.rows[next] = rows_[slot];
      result.sums[next++] = gone ? sumToSplinter_[slot] : cluster_.sums[slot] - sumToSplinter_[slot];
    }
    return result;
  };
  return {part(true, gone_), part(false, size() - gone_)};
}

double Splinter::widestGap() const {
  double widest = 0;
  for (int slot = 0; slot < size(); ++slot) {
    if (!hasLeft(slot)) widest = std::max(widest, farthestInSplinter_[slot]);
  }
  return widest;
}

}  // namespace shoal::hierarchy
