#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <limits>
#include <utility>
#include <vector>

#include "engine/core/distance.hpp"
#include "engine/core/lesser.hpp"
#include "engine/core/pacer.hpp"
#include "engine/kmeans/assigner.hpp"
#include "engine/kmeans/rough_distances.hpp"

namespace shoal {
namespace {

// Bounds are padded by far more than rounding or underflow can take away.
double rootAbove(double squared) { return std::sqrt(squared) * (1 + 1e-9) + 1e-150; }
double rootBelow(double squared) { return std::sqrt(squared) * (1 - 1e-9); }

/// How far the centres have moved in all. A bound is stored with these readings added in, and they are taken out
/// again when it is read, so that it loosens by the moves in between without being touched.
struct Odometers {
  std::vector<double> byCentre;
  /// The longest move in each group, added up over the rounds.
  std::vector<double> byGroup;
  /// Each centre's own move plus the longest other one: the most that its lead over the runner-up can shrink.
  std::vector<double> leadLost;

  static void advance(double& reading, double move) { reading = (reading + move) * (1 + 1e-14); }

  void advance(const std::vector<double>& moves, const std::vector<int>& groupOf) {
    std::vector<double> longest(byGroup.size());
    std::array<double, 2> longestTwo{};
    for (std::size_t centre = 0; centre < moves.size(); ++centre) {
      longest[groupOf[centre]] = std::max(longest[groupOf[centre]], moves[centre]);
      longestTwo[1] = std::max(longestTwo[1], std::min(longestTwo[0], moves[centre]));
      longestTwo[0] = std::max(longestTwo[0], moves[centre]);
    }
    for (std::size_t group = 0; group < longest.size(); ++group) advance(byGroup[group], longest[group]);
    for (std::size_t centre = 0; centre < moves.size(); ++centre) {
      advance(byCentre[centre], moves[centre]);
      advance(leadLost[centre], moves[centre] + longestTwo[moves[centre] == longestTwo[0]]);
    }
  }
};

/// Each point keeps an upper bound on the distance to its own centre and, for each group of centres, a lower bound
/// on the distance to the others in it. Only where they cross is there work. That is done roughly, and exactly only
/// if it is too close to call. A chunk of rows passes through short loops with few unpredictable branches.
class BoundsAssigner final : public Assigner {
 public:
  BoundsAssigner(const Points& points, const Progress& progress) : points_(points), rough_(points, progress) {}

  void reset(int k) override {
    const int count = points_.size();
    const int mostGroups = std::max(mostBounds / count, 1);
    groupSize_ = static_cast<int>(std::bit_ceil<unsigned>(std::max(RoughDistances::blockSize, k / mostGroups)));
    groups_ = (k + groupSize_ - 1) / groupSize_;
    groupOf_.resize(k);
    for (int centre = 0; centre < k; ++centre) groupOf_[centre] = centre / groupSize_;
    labels_.assign(count, ClusterSums::unassigned);
    lead_.resize(count);
    upper_.resize(groups_ > 1 ? count : 0);
    lower_.resize(upper_.size() * groups_);
    best_ = {};
    rivals_.resize(static_cast<std::size_t>(chunk) * groups_);
    previous_ = {};
  }

  void assign(ClusterSums& clusters, const Progress& progress) override {
    const Points& centres = clusters.centres();
    const bool boundsHold = followCentres(centres);
    if (!boundsHold) std::ranges::fill(lower_, 0);
    rough_.setCentres(centres, groupSize_);
    const int count = points_.size();
    Pacer pacer(progress);
    for (int begin = 0; begin < count; begin += chunk) {
      const std::span<Bracket> doubtful = doubtfulRows(begin, std::min(count, begin + chunk), boundsHold);
      rough_.fill(doubtful);
      for (Bracket& best : doubtful) makeSure(best, centres);
      if (groups_ > 1) compareWithOtherGroups(doubtful, centres);
      for (const Bracket& best : doubtful) settle(best, clusters);
      pacer.advance(chunk + std::ssize(doubtful) * std::ssize(centres.values) / 4, begin, count);
    }
  }

  Labels labels() const override { return labels_; }

 private:
  static constexpr int chunk = 128;
  static constexpr int mostBounds = 8'000'000;

  double* lowerOf(int row) { return &lower_[static_cast<std::size_t>(row) * groups_]; }

  /// Returns false if the bounds must be made afresh.
  bool followCentres(const Points& centres) {
    const Points previous = std::exchange(previous_, centres);
    std::vector<double> moves(centres.size());
    for (int centre = 0; centre < previous.size(); ++centre) {
      moves[centre] = rootAbove(squaredDistance(previous[centre], centres[centre]));
    }
    // After a journey to a remote outlier, a reading has no digits left for ordinary moves.
    if (previous.empty() || std::ranges::max(travelled_.byGroup) > 1e10 * std::ranges::max(moves)) {
      travelled_ = {std::vector<double>(moves.size()), std::vector<double>(groups_), std::vector<double>(moves.size())};
      return false;
    }
    travelled_.advance(moves, groupOf_);
    return true;
  }

  /// Works out a row's lead over all other centres from its bounds. Returns whether it has one.
  bool renewLead(int row) {
    const int own = labels_[row];
    const double* lower = lowerOf(row);
    double least = lower[0] - travelled_.byGroup[0];
    for (int group = 1; group < groups_; ++group) least = lesser(least, lower[group] - travelled_.byGroup[group]);
    const double lead = least - (upper_[row] + travelled_.byCentre[own]);
    lead_[row] = lead + travelled_.leadLost[own];
    return lead > 0;
  }

  /// The rows that may change cluster, each with its own group, where the nearest centre is most likely to be.
  std::span<Bracket> doubtfulRows(int begin, int end, bool boundsHold) {
    std::size_t count = 0;
    for (int row = begin; row < end; ++row) {
      best_[count].row = row;
      count += !boundsHold || lead_[row] <= travelled_.leadLost[labels_[row]];
    }
    if (boundsHold && groups_ > 1) {
      for (const Bracket& listed : std::span(best_).first(std::exchange(count, 0))) {
        const int row = best_[count].row = listed.row;
        best_[count].group = groupOf_[labels_[row]];
        count += !renewLead(row);
      }
    }
    return std::span(best_).first(count);
  }

  void compareWithOtherGroups(std::span<Bracket> doubtful, const Points& centres) {
    std::size_t count = 0;
    for (const Bracket& best : doubtful) {
      const double* lower = lowerOf(best.row);
      for (int group = 0; group < groups_; ++group) {
        rivals_[count].row = best.row;
        rivals_[count].group = group;
        count += (group != best.group) & (lower[group] - travelled_.byGroup[group] <= best.most);
      }
    }
    rough_.fill(std::span(rivals_).first(count));
    auto best = doubtful.begin();
    for (Bracket& rival : std::span(rivals_).first(count)) {
      while (best->row != rival.row) ++best;
      if (rival.least <= best->most) {
        makeSure(rival, centres);
        if (isNearer(rival, *best, centres)) std::swap(*best, rival);
      }
      lowerOf(rival.row)[rival.group] = rival.least + travelled_.byGroup[rival.group];
    }
  }

  void settle(const Bracket& best, ClusterSums& clusters) {
    const int row = best.row;
    if (best.centre != labels_[row]) clusters.transfer(points_[row], labels_[row], best.centre);
    labels_[row] = best.centre;
    if (groups_ == 1) {
      // The lead then says all that the bounds would.
      lead_[row] = best.others - best.most + travelled_.leadLost[best.centre];
      return;
    }
    lowerOf(row)[best.group] = best.others + travelled_.byGroup[best.group];
    upper_[row] = best.most - travelled_.byCentre[best.centre];
    renewLead(row);
  }

  /// Measures a group exactly if its nearest centre is too close to call.
  void makeSure(Bracket& bracket, const Points& centres) const {
    if (bracket.isSure()) return;
    double least = std::numeric_limits<double>::infinity();
    double next = least;
    const int end = std::min(centres.size(), (bracket.group + 1) * groupSize_);
    for (int centre = bracket.group * groupSize_; centre < end; ++centre) {
      const double squared = squaredDistance(points_[bracket.row], centres[centre]);
      next = lesser(next, squared);
      if (squared >= least) continue;
      next = std::exchange(least, squared);
      bracket.centre = centre;
    }
    bracket.least = rootBelow(least);
    bracket.most = rootAbove(least);
    bracket.others = rootBelow(next);
  }

  /// A tie goes to the lower centre.
  bool isNearer(const Bracket& a, const Bracket& b, const Points& centres) const {
    const auto exactly = [&](int centre) {
      return std::pair(squaredDistance(points_[a.row], centres[centre]), centre);
    };
    return a.most < b.least || exactly(a.centre) < exactly(b.centre);
  }

  const Points& points_;
  RoughDistances rough_;
  int groupSize_ = 0;
  int groups_ = 0;
  std::vector<int> groupOf_;
  Points previous_;
  Odometers travelled_;

  Labels labels_;
  std::vector<double> upper_;
  std::vector<double> lower_;
  std::vector<double> lead_;

  /// For the doubtful rows of one chunk: the nearest centre so far, and the groups that may hold a nearer one.
  std::array<Bracket, chunk> best_{};
  std::vector<Bracket> rivals_;
};

}  // namespace

std::unique_ptr<Assigner> boundsAssigner(const Points& points, const Progress& progress) {
  return std::make_unique<BoundsAssigner>(points, progress);
}

}  // namespace shoal
