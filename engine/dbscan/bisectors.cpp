#include "engine/dbscan/bisectors.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "engine/core/pacer.hpp"
#include "engine/kmeans/assignment.hpp"

namespace shoal {
namespace {

/// Far more than rounding can move a level, relative to the squared distances that it comes from.
constexpr double levelMargin = 1e-10;

Points choosePivots(const Points& points, const Progress& progress) {
  const int count = points.size();
  if (points.dims <= 5 || count < 512) return {};
  std::vector<int> rows(std::min(count, 2000));
  Random random(0);
  for (int& row : rows) row = random.below(count);
  const Points sample = points.select(rows);
  const int k = countDistinct(sample, std::min(32, count / 128));
  return kmeans(sample, {.k = k, .maxRounds = 5}, progress).centres();
}

}  // namespace

KdTree Bisectors::buildTree(const Points& points, Metric metric, int leafSize, const Progress& progress) {
  pivots_ = choosePivots(points, progress.part(0, 0));
  if (empty()) return KdTree(points, leafSize, progress);
  const Labels groups = nearestCentres(points, pivots_, progress.part(0, 0.3));
  KdTree tree(points, groups, leafSize, progress.part(0.3, 0.6));
  measureSlopes(metric);
  measureStarts(tree, groups, progress.part(0.6, 1));
  return tree;
}

void Bisectors::measureSlopes(Metric metric) {
  slopes_ = Points::zeros(pivots_.size(), pivots_.size());
  for (int a = 0; a < pivots_.size(); ++a) {
    for (int b = 0; b < pivots_.size(); ++b) {
      double widest = 0;
      for (int column = 0; column < pivots_.dims; ++column) {
        widest = std::max(widest, std::abs(pivots_[a][column] - pivots_[b][column]));
      }
      const double apart = metric == Metric::manhattan ? widest : distance(pivots_[a], pivots_[b]);
      slopes_[a][b] = 2 * apart * (1 + levelMargin) + 1e-150;
    }
  }
}

void Bisectors::measureStarts(const KdTree& tree, const Labels& groups, const Progress& progress) {
  const int nodes = static_cast<int>(tree.nodes().size());
  const int pivots = pivots_.size();
  groupOf_.resize(nodes);
  starts_ = Points::zeros(nodes, pivots);
  std::ranges::fill(starts_.values, std::numeric_limits<double>::infinity());
  Pacer pacer(progress);
  for (int index = nodes - 1; index >= 0; --index) {
    const KdTree::Node& node = tree.nodes()[index];
    const std::span<double> starts = starts_[index];
    if (!node.isLeaf()) {
      groupOf_[index] = groupOf_[node.left] == groupOf_[node.right] ? groupOf_[node.left] : -1;
      std::ranges::transform(starts_[node.left], starts_[node.right], starts.begin(), std::ranges::min);
      continue;
    }
    const int group = groupOf_[index] = groups[tree.rows()[node.begin]];
    for (int position = node.begin; position < node.end; ++position) {
      const Point point = tree.points()[position];
      const double toOwn = squaredDistance(point, pivots_[group]) * (1 + levelMargin);
      for (int a = 0; a < pivots; ++a) {
        starts[a] = std::min(starts[a], squaredDistance(point, pivots_[a]) * (1 - levelMargin) - toOwn);
      }
      pacer.advance(std::ssize(pivots_.values), nodes - index, nodes);
    }
  }
}

void Bisectors::aim(Point probe, int leaf) {
  probeGroup_ = groupOf_[leaf];
  // The last term covers underflow.
  const double toOwn = squaredDistance(probe, pivots_[probeGroup_]) * (1 + levelMargin) + 1e-300;
  probeLevels_.resize(pivots_.size());
  for (int b = 0; b < std::ssize(probeLevels_); ++b) {
    probeLevels_[b] = toOwn - squaredDistance(probe, pivots_[b]) * (1 - levelMargin);
  }
}

}  // namespace shoal
