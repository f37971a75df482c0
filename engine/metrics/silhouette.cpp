#include "engine/metrics/silhouette.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <numeric>

#include "engine/core/error.hpp"
#include "engine/metrics/distance_rows.hpp"
#include "engine/metrics/labels.hpp"

namespace shoal {
namespace {

constexpr double undefinedScore = std::numeric_limits<double>::quiet_NaN();

/// A cluster that has rows, and where they lie among the rows sorted by cluster.
struct ClusterRun {
  int label = 0;
  int begin = 0;
  int size = 0;
};

struct RowsByCluster {
  std::vector<int> rows;
  std::vector<ClusterRun> runs;
};

RowsByCluster sortByCluster(const Labels& labels) {
  RowsByCluster sorted;
  const std::vector<int> sizes = rowsPerCluster(labels);
  std::vector<int> next(sizes.size());
  int total = 0;
  for (int label = 0; label < std::ssize(sizes); ++label) {
    next[label] = total;
    if (sizes[label] > 0) sorted.runs.push_back({label, total, sizes[label]});
    total += sizes[label];
  }
  sorted.rows.resize(total);
  for (int row = 0; row < std::ssize(labels); ++row) {
    if (labels[row] != noise) sorted.rows[next[labels[row]]++] = row;
  }
  return sorted;
}

/// Eight running sums, so that one addition does not wait for the last.
double interleavedSum(std::span<const double> values) {
  std::array<double, 8> sums{};
  std::size_t index = 0;
  for (; index + sums.size() <= values.size(); index += sums.size()) {
    for (std::size_t lane = 0; lane < sums.size(); ++lane) sums[lane] += values[index + lane];
  }
  double total = index == 0 ? 0 : std::accumulate(sums.begin(), sums.end(), 0.0);
  for (; index < values.size(); ++index) total += values[index];
  return total;
}

struct RowScore {
  double value = undefinedScore;
  double within = undefinedScore;
  double between = undefinedScore;
  int neighbour = noise;
};

RowScore scoreRow(int label, std::span<const double> distances, const std::vector<ClusterRun>& runs) {
  RowScore score{.value = 0, .within = 0, .between = std::numeric_limits<double>::infinity()};
  bool alone = true;
  for (const ClusterRun& run : runs) {
    const double sum = interleavedSum(distances.subspan(run.begin, run.size));
    if (run.label == label) {
      alone = run.size == 1;
      if (!alone) score.within = sum / (run.size - 1);
    } else if (sum / run.size < score.between) {
      score.between = sum / run.size;
      score.neighbour = run.label;
    }
  }
  const double larger = std::max(score.within, score.between);
  if (!alone && larger > 0) score.value = (score.between - score.within) / larger;
  return score;
}

}  // namespace

bool hasSilhouette(const Labels& labels) {
  const auto first = std::ranges::find_if(labels, [](int label) { return label != noise; });
  return std::any_of(first, labels.end(), [&](int label) { return label != noise && label != *first; });
}

Silhouette silhouette(const Space& space, const Labels& labels, const Progress& progress) {
  std::vector<int> rows(space.size());
  for (int row = 0; row < space.size(); ++row) rows[row] = row;
  return silhouetteOfRows(space, labels, rows, progress);
}

Silhouette silhouetteOfRows(const Space& space, const Labels& labels, std::span<const int> rows,
                            const Progress& progress) {
  space.requireValid();
  requireLabels(labels, space.size());
  if (!hasSilhouette(labels)) refuse("A silhouette compares clusters, so it needs at least 2 of them besides noise.");
  const RowsByCluster sorted = sortByCluster(labels);
  DistanceRows distances(space, sorted.rows);
  const double workPerRow = static_cast<double>(space.size()) * (space.points() ? space.points()->dims : 1);
  const auto rowsPerReport = static_cast<std::size_t>(1 + 1e6 / workPerRow);

  Silhouette result;
  double sum = 0;
  int scored = 0;
  for (std::size_t index = 0; index < rows.size(); ++index) {
    if (index % rowsPerReport == 0) progress.report(static_cast<double>(index) / rows.size());
    const int row = rows[index];
    if (row < 0 || row >= space.size()) refuse("Rows are numbered 0 to {}; there is no {}.", space.size() - 1, row);
    RowScore score;
    if (labels[row] != noise) {
      score = scoreRow(labels[row], distances.from(row), sorted.runs);
      sum += score.value;
      ++scored;
    }
    result.values.push_back(score.value);
    result.within.push_back(score.within);
    result.between.push_back(score.between);
    result.neighbour.push_back(score.neighbour);
  }
  result.mean = scored > 0 ? sum / scored : undefinedScore;
  return result;
}

}  // namespace shoal
