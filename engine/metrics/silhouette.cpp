#include "engine/metrics/silhouette.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "engine/core/error.hpp"
#include "engine/core/grouped_rows.hpp"
#include "engine/core/pacer.hpp"
#include "engine/core/row_set.hpp"
#include "engine/core/sums.hpp"
#include "engine/core/up_to.hpp"
#include "engine/metrics/labels.hpp"

namespace shoal {
namespace {

constexpr double undefinedScore = std::numeric_limits<double>::quiet_NaN();

/// What is known of a row's mean distance to each cluster.
struct MeanDistances {
  double sumWithin = 0;
  double between = std::numeric_limits<double>::infinity();
  int neighbour = noise;

  void offer(int cluster, double mean) {
    if (std::pair(mean, cluster) >= std::pair(between, neighbour)) return;
    between = mean;
    neighbour = cluster;
  }
};

/// Scores rows by their distances to the clustered rows, which are held in the order of their clusters.
class Scorer {
 public:
  Scorer(const Space& space, const Labels& labels)
      : labels_(labels), clusters_(labels), others_(space, clusters_.rows()) {
    for (int cluster = 0; cluster < clusters_.count(); ++cluster) {
      if (!clusters_[cluster].empty()) occupied_.push_back(cluster);
    }
  }

  MeanDistances measure(int row) {
    MeanDistances found;
    others_.distancesFrom(row, distances_);
    for (const int cluster : occupied_) {
      if (cluster == labels_[row]) {
        found.sumWithin = sumTo(cluster);
      } else {
        found.offer(cluster, sumTo(cluster) / sizeOf(cluster));
      }
    }
    return found;
  }

  /// Each pair is measured once: from the last row back, a row's distances to those before it serve both ends.
  std::vector<MeanDistances> measureAll(const Progress& progress, int workPerPair) && {
    const std::span<const int> rows = clusters_.rows();
    const double pairs = static_cast<double>(rows.size()) * static_cast<double>(rows.size());
    std::vector<MeanDistances> found(labels_.size());
    std::vector<double> sumsToCluster;
    Pacer pacer(progress);
    for (; !occupied_.empty(); occupied_.pop_back()) {
      const int own = occupied_.back();
      const int begin = clusters_.start(own);
      sumsToCluster.assign(clusters_.start(own + 1), 0);
      for (int slot = clusters_.start(own + 1) - 1; slot >= begin; --slot) {
        others_.keepFirst(slot);
        others_.distancesFrom(rows[slot], distances_);
        std::ranges::transform(distances_, sumsToCluster, sumsToCluster.begin(), std::plus());
        MeanDistances& row = found[rows[slot]];
        row.sumWithin = sumsToCluster[slot] + sumOf(std::span(distances_).subspan(begin));
        for (const int earlier : std::span(occupied_).first(occupied_.size() - 1)) {
          row.offer(earlier, sumTo(earlier) / sizeOf(earlier));
        }
        pacer.advance(std::int64_t{slot} * workPerPair, pairs - 1.0 * slot * slot, pairs);
      }
      for (int slot = 0; slot < begin; ++slot) found[rows[slot]].offer(own, sumsToCluster[slot] / sizeOf(own));
    }
    return found;
  }

 private:
  int sizeOf(int cluster) const { return static_cast<int>(clusters_[cluster].size()); }
  double sumTo(int cluster) const {
    return sumOf(std::span(distances_).subspan(clusters_.start(cluster), sizeOf(cluster)));
  }

  const Labels& labels_;
  GroupedRows clusters_;
  std::vector<int> occupied_;
  RowSet others_;
  std::vector<double> distances_;
};

void requireScorable(const Space& space, const Labels& labels) {
  space.requireValid();
  requireLabels(labels, space.size());
  if (!hasSilhouette(labels)) refuse("A silhouette compares clusters, so it needs at least 2 of them besides noise.");
}

/// `found` has an entry for each of `rows`.
Silhouette scoresOf(const Labels& labels, std::span<const int> rows, const std::vector<MeanDistances>& found) {
  const std::vector<int> sizes = rowsPerCluster(labels);
  Silhouette result;
  double sum = 0;
  int scored = 0;
  for (std::size_t index = 0; index < rows.size(); ++index) {
    double value = undefinedScore, within = undefinedScore, between = undefinedScore;
    if (const int label = labels[rows[index]]; label != noise) {
      const int others = sizes[label] - 1;
      within = others > 0 ? found[index].sumWithin / others : 0;
      between = found[index].between;
      const double larger = std::max(within, between);
      value = others > 0 && larger > 0 ? (between - within) / larger : 0;
      sum += value;
      ++scored;
    }
    result.values.push_back(value);
    result.within.push_back(within);
    result.between.push_back(between);
    result.neighbour.push_back(found[index].neighbour);
  }
  result.mean = scored > 0 ? sum / scored : undefinedScore;
  return result;
}

}  // namespace

bool hasSilhouette(const Labels& labels) {
  const auto first = std::ranges::find_if(labels, [](int label) { return label != noise; });
  return std::any_of(first, labels.end(), [&](int label) { return label != noise && label != *first; });
}

Silhouette silhouette(const Space& space, const Labels& labels, const Progress& progress) {
  requireScorable(space, labels);
  return scoresOf(labels, upTo(space.size()), Scorer(space, labels).measureAll(progress, workPerDistance(space)));
}

Silhouette silhouetteOfRows(const Space& space, const Labels& labels, std::span<const int> rows,
                            const Progress& progress) {
  requireScorable(space, labels);
  Scorer scorer(space, labels);
  std::vector<MeanDistances> found;
  Pacer pacer(progress);
  for (const int row : rows) {
    if (row < 0 || row >= space.size()) refuse("Rows are numbered 0 to {}; there is no {}.", space.size() - 1, row);
    found.push_back(labels[row] == noise ? MeanDistances() : scorer.measure(row));
    pacer.advance(std::int64_t{space.size()} * workPerDistance(space), found.size(), rows.size());
  }
  return scoresOf(labels, rows, found);
}

}  // namespace shoal
