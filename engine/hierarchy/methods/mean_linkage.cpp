#include <algorithm>
#include <compare>

#include "engine/core/kd_tree.hpp"
#include "engine/hierarchy/methods/duplicates.hpp"
#include "engine/hierarchy/methods/linkages.hpp"
#include "engine/hierarchy/methods/mean_index.hpp"
#include "engine/hierarchy/methods/staged_queue.hpp"

namespace shoal::hierarchy {
namespace {

/// A centroid merge can bring clusters closer, so the chain does not apply. Instead each cluster waits in a queue
/// with the neighbour that was nearest when it last looked. Of any two clusters, the one that looked later saw the
/// other, so the front of the queue is a closest pair if both its clusters are unchanged.
std::vector<Join> mergeClosestFirst(MeanIndex& index, const ClusterMeans& means) {
  struct Offer {
    double distance;
    int cluster;
    int neighbour;
    /// A cluster's size tells whether it has merged since.
    int size;
    int neighbourSize;

    auto operator<=>(const Offer&) const = default;
  };
  StagedQueue<Offer> queue;
  const auto look = [&](int cluster) {
    if (index.count() == 1) return;
    const auto [neighbour, distance] = index.nearest(cluster);
    queue.push({distance, cluster, neighbour, means.sizeOf(cluster), means.sizeOf(neighbour)});
  };

  std::vector<Join> joins;
  joins.reserve(index.count() - 1);
  for (int cluster = 0; cluster < means.count(); ++cluster) look(cluster);
  while (index.count() > 1) {
    const Offer offer = queue.pop();
    if (means.sizeOf(offer.cluster) != offer.size) continue;
    if (means.sizeOf(offer.neighbour) != offer.neighbourSize) {
      look(offer.cluster);
      continue;
    }
    const auto [a, b] = std::minmax(offer.cluster, offer.neighbour);
    joins.push_back({a, b, offer.distance});
    index.merge(a, b);
    look(a);
  }
  return joins;
}

struct Agglomeration {
  ClusterMeans means;
  /// A row of each cluster.
  std::vector<int> rows;
};

/// Makes the given merges and those of duplicates. The clusters that are left are numbered so that neighbours are
/// close in memory, which is most of the speed for a large set.
Agglomeration startFrom(const Points& points, Linkage linkage, std::span<const RowPair> first, Forest& forest,
                        const Progress& progress) {
  ClusterMeans means(points);
  PairPacer pacer(progress, points, points.size());
  const auto mergeAll = [&](std::span<const RowPair> pairs) {
    for (const auto [a, b] : pairs) {
      pacer.advance(0, 10);
      forest.join({a, b, std::sqrt(means.squaredLinkage(linkage, a, b))});
      means.merge(a, b);
    }
  };
  const auto clustersWhere = [&](auto hasSize) {
    std::vector<int> clusters;
    for (int row = 0; row < points.size(); ++row) {
      if (hasSize(means.sizeOf(row))) clusters.push_back(row);
    }
    return clusters;
  };
  mergeAll(first);
  mergeAll(findDuplicates(points, clustersWhere([](int size) { return size == 1; }), progress.part(0, 0)).repeats);

  const std::vector<int> clusters = clustersWhere([](int size) { return size > 0; });
  std::vector<int> rows = KdTree(means.rounded().select(clusters), 64, progress).rows();
  for (int& row : rows) row = clusters[row];
  return {means.select(rows), std::move(rows)};
}

}  // namespace

Tree meanLinkage(const Points& points, Linkage linkage, std::span<const RowPair> first, const Progress& progress) {
  Forest forest(points.size());
  auto [means, rows] = startFrom(points, linkage, first, forest, progress.part(0, 0.05));

  // With few columns only a few clusters can share a nearest neighbour, so few offers go stale. The queue then beats
  // the chain, whose largest cluster would search its whole border again after every merge nearby.
  const bool byQueue = linkage == Linkage::centroid || points.dims <= 4;
  const Progress merging = progress.part(0.05, 0.95);
  MeanIndex index(means, linkage, merging);
  std::vector<Join> joins = byQueue ? mergeClosestFirst(index, means) : followNeighbourChain(index, means.count());

  for (Join& join : joins) join = {rows[join.a], rows[join.b], std::sqrt(join.height)};
  if (linkage == Linkage::centroid) {
    forest.joinAll(joins, progress.part(0.95, 1));
  } else {
    forest.joinByHeight(std::move(joins), progress.part(0.95, 1));
  }
  return std::move(forest).tree();
}

}  // namespace shoal::hierarchy
