#include "engine/hierarchy/merge_detail.hpp"

#include <algorithm>
#include <numeric>

#include "engine/core/error.hpp"
#include "engine/core/grouped_rows.hpp"
#include "engine/core/row_set.hpp"
#include "engine/hierarchy/limits.hpp"
#include "engine/hierarchy/methods/cluster_means.hpp"
#include "engine/hierarchy/methods/input_checks.hpp"
#include "engine/hierarchy/methods/pair_pacer.hpp"

namespace shoal {
namespace {

template <class Visit>
void measureByMeans(const Points& points, Linkage linkage, const GroupedRows& clusters, const Progress& progress,
                    Visit visit) {
  hierarchy::ClusterMeans means(Points::zeros(clusters.count(), points.dims));
  hierarchy::PairPacer pacer(progress, points, clusters.count());
  for (int b = 0; b < clusters.count(); ++b) {
    means.assign(b, points, clusters[b]);
    for (int a = 0; a < b; ++a) visit(a, b, std::sqrt(means.squaredLinkage(linkage, a, b)));
    pacer.advance(1, b);
  }
}

/// `fold` reduces distances to one: the least, the greatest or the sum.
template <class Fold, class Visit>
void measureByPairs(const Space& space, const GroupedRows& clusters, const Progress& progress, Fold fold, Visit visit) {
  RowSet earlier(space, clusters.rows());
  hierarchy::PairPacer pacer(progress, space, space.size());
  std::vector<double> folded;
  std::vector<double> distances;
  for (int b = clusters.count() - 1; b > 0; --b) {
    earlier.keepFirst(clusters.start(b));
    earlier.distancesFrom(clusters[b].front(), folded);
    pacer.advance(1, earlier.size());
    for (const int row : clusters[b].subspan(1)) {
      earlier.distancesFrom(row, distances);
      std::ranges::transform(folded, distances, folded.begin(), fold);
      pacer.advance(1, earlier.size());
    }
    for (int a = 0; a < b; ++a) {
      const auto first = folded.begin() + clusters.start(a);
      visit(a, b, std::accumulate(first + 1, folded.begin() + clusters.start(a + 1), *first, fold));
    }
  }
}

/// Calls `visit(a, b, distance)` for every pair of clusters, with a < b.
template <class Visit>
void measureClusters(const Space& space, Linkage linkage, const Labels& labels, const Progress& progress, Visit visit) {
  requireDefined(space, linkage);
  hierarchy::requireOnePerRow(space, std::ssize(labels), "leaves in the tree");
  const GroupedRows clusters(labels);
  requireBearable(workOfStep(space, linkage, space.size() - clusters.count()), "Comparing the clusters of this step");
  if (usesMeans(linkage)) {
    measureByMeans(*space.points(), linkage, clusters, progress, visit);
  } else if (linkage == Linkage::single) {
    measureByPairs(space, clusters, progress, [](double a, double b) { return std::min(a, b); }, visit);
  } else if (linkage == Linkage::complete) {
    measureByPairs(space, clusters, progress, [](double a, double b) { return std::max(a, b); }, visit);
  } else {
    measureByPairs(space, clusters, progress, std::plus{}, [&](int a, int b, double sum) {
      visit(a, b, sum / (static_cast<double>(clusters[a].size()) * static_cast<double>(clusters[b].size())));
    });
  }
}

}  // namespace

ClusterTable clusterTable(const Space& space, Linkage linkage, const Tree& tree, int step, const Progress& progress) {
  const TreeCut partition = partitionAfter(tree, step);
  const int count = tree.leaves - step;
  if (count > mostClustersInTable) {
    refuse("The table shows at most {} clusters, but this step has {}.", mostClustersInTable, count);
  }
  ClusterTable table{.nodes = partition.nodes, .distances = {std::vector<double>(count * count), count}};
  for (const int node : table.nodes) table.sizes.push_back(tree.sizeOf(node));
  measureClusters(space, linkage, partition.labels, progress, [&](int a, int b, double distance) {
    table.distances.values[a * count + b] = table.distances.values[b * count + a] = distance;
  });
  return table;
}

std::vector<DistanceUpdate> distanceUpdates(const ClusterTable& table, Linkage linkage, int nodeA, int nodeB) {
  const auto positionOf = [&](int node) {
    const auto found = std::ranges::find(table.nodes, node);
    if (found == table.nodes.end()) refuse("Node {} is not a cluster at this step.", node);
    return static_cast<int>(found - table.nodes.begin());
  };
  const int a = positionOf(nodeA);
  const int b = positionOf(nodeB);
  if (a == b) refuse("A cluster cannot merge with itself.");

  std::vector<DistanceUpdate> updates;
  for (int other = 0; other < table.distances.size(); ++other) {
    if (other == a || other == b) continue;
    DistanceUpdate update{.other = table.nodes[other],
                          .fromA = table.distances[a, other],
                          .fromB = table.distances[b, other],
                          .between = table.distances[a, b],
                          .formula = lanceWilliams(linkage, table.sizes[a], table.sizes[b], table.sizes[other])};
    update.result = update.formula.apply(update.fromA, update.fromB, update.between);
    updates.push_back(update);
  }
  return updates;
}

Rivals rivals(const Space& space, Linkage linkage, const Tree& tree, int step, const Progress& progress) {
  const TreeCut partition = partitionAfter(tree, step);
  if (step == tree.leaves - 1) refuse("No merge follows step {}, because one cluster is left.", step);
  const Merge& merge = tree.merges[step];
  Rivals found;
  measureClusters(space, linkage, partition.labels, progress, [&](int a, int b, double distance) {
    const bool isTie = tied(distance, merge.height);
    if (!isTie && found.runnerUp && distance >= found.runnerUp->distance) return;
    const auto [left, right] = std::minmax(partition.nodes[a], partition.nodes[b]);
    if (std::minmax(merge.left, merge.right) == std::pair(left, right)) return;
    if (!isTie) {
      found.runnerUp = {left, right, distance};
    } else if (++found.tieCount <= mostTiesListed) {
      found.ties.push_back({left, right, distance});
    }
  });
  std::ranges::sort(found.ties, {}, [](const ClusterPair& pair) { return std::pair(pair.a, pair.b); });
  return found;
}

double workOfStep(const Space& space, Linkage linkage, int step) {
  const double rows = space.size();
  const double clusters = rows - step;
  const double rowPairs = usesMeans(linkage) ? 0 : rows * rows / 2;
  return workOfPairs(space, 4 * rows + rowPairs + clusters * clusters / 2);
}

}  // namespace shoal
