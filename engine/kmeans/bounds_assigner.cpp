#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <vector>

#include "engine/core/distance.hpp"
#include "engine/core/nearest_two.hpp"
#include "engine/core/pacer.hpp"
#include "engine/kmeans/assigner.hpp"

namespace shoal {
namespace {

/// Each point keeps an upper bound on the distance to its own centre and, for each group of centres, a lower bound
/// on the distance to the others in it. A move loosens the bounds by its length; only where they cross is there work.
class BoundsAssigner final : public Assigner {
 public:
  explicit BoundsAssigner(const Points& points) : points_(points) {}

  void reset(int k) override {
    const int count = points_.size();
    const int mostGroups = std::clamp(mostBounds / count, 1, 64);
    groupSize_ = std::max(4, (k + mostGroups - 1) / mostGroups);
    groups_ = (k + groupSize_ - 1) / groupSize_;
    labels_.assign(count, ClusterSums::unassigned);
    upper_.resize(count);
    lower_.resize(static_cast<std::size_t>(count) * groups_);
    doubters_.assign(groups_, {});
    previous_ = {};
  }

  void assign(ClusterSums& clusters, const Progress& progress) override {
    const Points& centres = clusters.centres();
    const bool first = previous_.empty();
    if (!first) measureMoves(centres);
    previous_ = centres;
    const int count = points_.size();
    Pacer pacer(progress);
    for (int begin = 0; begin < count; begin += chunk) {
      const int end = std::min(count, begin + chunk);
      doubtful_.clear();
      for (int row = begin; row < end; ++row) {
        if (first) {
          doubtEverything(row);
        } else {
          loosen(row, centres);
        }
      }
      for (int group = 0; group < groups_; ++group) {
        pacer.advance(std::ssize(doubters_[group]) * groupSize_ * points_.dims + chunk, begin, count);
        compareWithGroup(group, centres);
      }
      for (const int row : doubtful_) settle(row, clusters);
    }
  }

  Labels labels() const override { return labels_; }

 private:
  struct Best {
    double squared;
    int centre;
    auto operator<=>(const Best&) const = default;
  };

  /// Rows are taken a few at a time, so that they are still in the cache for each group.
  static constexpr int chunk = 256;
  static constexpr int mostBounds = 12'000'000;

  // Bounds are padded by far more than rounding or underflow can take away.
  static double above(double squared) { return std::sqrt(squared) * (1 + 1e-9) + 1e-150; }
  static double below(double squared) { return std::sqrt(squared) * (1 - 1e-9); }

  double* lowerOf(int row) { return &lower_[static_cast<std::size_t>(row) * groups_]; }

  void measureMoves(const Points& centres) {
    moves_.resize(centres.size());
    groupMoves_.assign(groups_, 0);
    for (int centre = 0; centre < centres.size(); ++centre) {
      moves_[centre] = above(squaredDistance(previous_[centre], centres[centre]));
      groupMoves_[centre / groupSize_] = std::max(groupMoves_[centre / groupSize_], moves_[centre]);
    }
  }

  void doubtEverything(int row) {
    best_[row % chunk] = {std::numeric_limits<double>::infinity(), 0};
    doubtful_.push_back(row);
    for (auto& rows : doubters_) rows.push_back(row);
  }

  void loosen(int row, const Points& centres) {
    const int own = labels_[row];
    const double loose = upper_[row] += moves_[own];
    double* lower = lowerOf(row);
    bool crossed = false;
    for (int group = 0; group < groups_; ++group) crossed |= (lower[group] -= groupMoves_[group]) <= loose;
    if (!crossed) return;

    const double squared = squaredDistance(points_[row], centres[own]);
    const double tight = above(squared);
    best_[row % chunk] = {squared, own};
    doubtful_.push_back(row);
    for (int group = 0; group < groups_; ++group) {
      if (lower[group] <= tight) doubters_[group].push_back(row);
    }
  }

  void compareWithGroup(int group, const Points& centres) {
    std::vector<int>& rows = doubters_[group];
    if (rows.empty()) return;
    const int first = group * groupSize_;
    findNearestTwo(points_, rows, centres, first, std::min(centres.size(), first + groupSize_), found_);
    for (std::size_t index = 0; index < rows.size(); ++index) {
      const NearestTwo& found = found_[index];
      const Best rival{found.nearest, found.index};
      Best& best = best_[rows[index] % chunk];
      double* lower = lowerOf(rows[index]);
      lower[group] = below(rival <= best ? found.runnerUp : found.nearest);
      if (rival < best) {
        double& displaced = lower[best.centre / groupSize_];
        displaced = std::min(displaced, below(best.squared));
        best = rival;
      }
    }
    rows.clear();
  }

  void settle(int row, ClusterSums& clusters) {
    const Best best = best_[row % chunk];
    upper_[row] = above(best.squared);
    if (best.centre == labels_[row]) return;
    clusters.transfer(points_[row], labels_[row], best.centre);
    labels_[row] = best.centre;
  }

  const Points& points_;
  int groupSize_ = 0;
  int groups_ = 0;
  Labels labels_;
  std::vector<double> upper_;
  std::vector<double> lower_;
  Points previous_;
  std::vector<double> moves_;
  std::vector<double> groupMoves_;

  /// The rows of this chunk whose bounds have crossed: all of them, and by group.
  std::vector<int> doubtful_;
  std::vector<std::vector<int>> doubters_;
  std::array<Best, chunk> best_{};
  std::array<NearestTwo, chunk> found_{};
};

}  // namespace

std::unique_ptr<Assigner> boundsAssigner(const Points& points) { return std::make_unique<BoundsAssigner>(points); }

}  // namespace shoal
