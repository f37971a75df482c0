#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <utility>
#include <vector>

#include "engine/core/distance.hpp"
#include "engine/core/lesser.hpp"
#include "engine/core/nearest_two.hpp"
#include "engine/core/pacer.hpp"
#include "engine/kmeans/assigner.hpp"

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
/// on the distance to the others in it. Only where they cross is there work. A chunk of rows passes through sieves,
/// each dearer than the last and each a loop without unpredictable branches.
class BoundsAssigner final : public Assigner {
 public:
  explicit BoundsAssigner(const Points& points) : points_(points) {}

  void reset(int k) override {
    const int count = points_.size();
    const int mostGroups = std::clamp(mostBounds / count, 1, 64);
    groupSize_ = std::max(4, (k + mostGroups - 1) / mostGroups);
    groups_ = (k + groupSize_ - 1) / groupSize_;
    groupOf_.resize(k);
    for (int centre = 0; centre < k; ++centre) groupOf_[centre] = centre / groupSize_;
    labels_.assign(count, ClusterSums::unassigned);
    upper_.resize(count);
    lead_.resize(count);
    lower_.resize(static_cast<std::size_t>(count) * groups_);
    previous_ = {};
  }

  void assign(ClusterSums& clusters, const Progress& progress) override {
    const Points& centres = clusters.centres();
    const bool boundsHold = followCentres(centres);
    const int count = points_.size();
    Pacer pacer(progress);
    for (int begin = 0; begin < count; begin += chunk) {
      doubtful_.clear();
      for (int row = begin; row < std::min(count, begin + chunk); ++row) {
        doubtful_.addIf(row, !boundsHold || lead_[row] <= travelled_.leadLost[labels_[row]]);
      }
      if (boundsHold) {
        keepCrossedBounds();
        measureOwnCentres(centres);
      } else {
        best_.fill({});
      }
      for (int group = 0; group < groups_; ++group) {
        pacer.advance(compareWithGroup(group, centres) * groupSize_ * std::int64_t{points_.dims} + chunk, begin, count);
      }
      for (const int row : doubtful_.rows()) settle(row, clusters);
    }
  }

  Labels labels() const override { return labels_; }

 private:
  /// Rows are taken a few at a time, so that they are still in the cache for each group.
  static constexpr int chunk = 512;
  static constexpr int mostBounds = 12'000'000;

  class RowList {
   public:
    void clear() { size_ = 0; }
    void addIf(int row, bool wanted) {
      rows_[size_] = row;
      size_ += wanted;
    }
    std::span<const int> rows() const { return std::span(rows_).first(size_); }

   private:
    std::array<int, chunk> rows_{};
    int size_ = 0;
  };

  struct Best {
    double squared = std::numeric_limits<double>::infinity();
    double upper = std::numeric_limits<double>::infinity();
    int centre = 0;
  };

  double* lowerOf(int row) { return &lower_[static_cast<std::size_t>(row) * groups_]; }
  Best& bestOf(int row) { return best_[static_cast<unsigned>(row) % chunk]; }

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

  void keepCrossedBounds() {
    const std::span<const int> rows = doubtful_.rows();
    doubtful_.clear();
    for (const int row : rows) doubtful_.addIf(row, !renewLead(row));
  }

  void measureOwnCentres(const Points& centres) {
    for (const int row : doubtful_.rows()) {
      const double squared = squaredDistance(points_[row], centres[labels_[row]]);
      bestOf(row) = {squared, rootAbove(squared), labels_[row]};
    }
  }

  /// Returns how many rows it took.
  int compareWithGroup(int group, const Points& centres) {
    const double reading = travelled_.byGroup[group];
    contested_.clear();
    // Before the first move, and so whenever the bounds are made afresh, every reading is 0.
    for (const int row : doubtful_.rows()) {
      contested_.addIf(row, reading == 0 || lowerOf(row)[group] - reading <= bestOf(row).upper);
    }
    const std::span<const int> rows = contested_.rows();
    if (rows.empty()) return 0;
    const int first = group * groupSize_;
    findNearestTwo(points_, rows, centres, first, std::min(centres.size(), first + groupSize_), found_);

    for (std::size_t index = 0; index < rows.size(); ++index) {
      const NearestTwo& found = found_[index];
      Best& best = bestOf(rows[index]);
      double* lower = lowerOf(rows[index]);
      lower[group] = rootBelow(std::array{found.nearest, found.runnerUp}[found.index == best.centre]) + reading;
      if (found.nearest < best.squared || (found.nearest == best.squared && found.index < best.centre)) {
        lower[group] = rootBelow(found.runnerUp) + reading;
        const int displaced = groupOf_[best.centre];
        lower[displaced] = lesser(lower[displaced], rootBelow(best.squared) + travelled_.byGroup[displaced]);
        best = {found.nearest, rootAbove(found.nearest), found.index};
      }
    }
    return static_cast<int>(rows.size());
  }

  void settle(int row, ClusterSums& clusters) {
    const Best& best = bestOf(row);
    if (best.centre != labels_[row]) clusters.transfer(points_[row], labels_[row], best.centre);
    labels_[row] = best.centre;
    upper_[row] = best.upper - travelled_.byCentre[best.centre];
    renewLead(row);
  }

  const Points& points_;
  int groupSize_ = 0;
  int groups_ = 0;
  std::vector<int> groupOf_;
  Points previous_;
  Odometers travelled_;

  Labels labels_;
  std::vector<double> upper_;
  std::vector<double> lower_;
  std::vector<double> lead_;

  /// The rows of this chunk that may change cluster, and those that may go to one group.
  RowList doubtful_;
  RowList contested_;
  std::array<Best, chunk> best_{};
  std::array<NearestTwo, chunk> found_{};
};

}  // namespace

std::unique_ptr<Assigner> boundsAssigner(const Points& points) { return std::make_unique<BoundsAssigner>(points); }

}  // namespace shoal
