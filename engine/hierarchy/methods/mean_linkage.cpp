#include <algorithm>
#include <functional>
#include <queue>

#include "engine/hierarchy/methods/duplicates.hpp"
#include "engine/hierarchy/methods/linkages.hpp"
#include "engine/hierarchy/methods/mean_index.hpp"

namespace shoal::hierarchy {
namespace {

/// A centroid merge can bring clusters closer, so the chain does not apply. Instead each cluster waits in a queue
/// with the neighbour that was nearest when it last looked. Of any two clusters, the one that looked later saw the
/// other, so the front of the queue is a closest pair if both its clusters are unchanged.
void mergeClosestFirst(MeanIndex& index, const ClusterMeans& means, std::span<const int> clusters, Forest& forest) {
  struct Offer {
    double distance;
    int cluster;
    int neighbour;
    /// A cluster's size tells whether it has merged since.
    int size;
    int neighbourSize;

    bool operator>(const Offer& other) const {
      return distance != other.distance ? distance > other.distance : cluster > other.cluster;
    }
  };
  std::priority_queue<Offer, std::vector<Offer>, std::greater<>> queue;
  const auto look = [&](int cluster) {
    if (index.count() == 1) return;
    const auto [neighbour, distance] = index.nearest(cluster);
    queue.push({distance, cluster, neighbour, means.sizeOf(cluster), means.sizeOf(neighbour)});
  };

  for (const int cluster : clusters) look(cluster);
  while (index.count() > 1) {
    const Offer offer = queue.top();
    queue.pop();
    if (means.sizeOf(offer.cluster) != offer.size) continue;
    if (means.sizeOf(offer.neighbour) != offer.neighbourSize) {
      look(offer.cluster);
      continue;
    }
    const auto [a, b] = std::minmax(offer.cluster, offer.neighbour);
    forest.join({a, b, std::sqrt(offer.distance)});
    index.merge(a, b);
    look(a);
  }
}

}  // namespace

Tree meanLinkage(const Points& points, Linkage linkage, std::span<const RowPair> first, const Progress& progress) {
  Forest forest(points.size());
  ClusterMeans means(points);
  PairPacer pacer(progress, points, 1);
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
  MeanIndex index(means, linkage, clusters, progress);
  // With few columns only a few clusters can share a nearest neighbour, so few offers go stale. The queue then beats
  // the chain, whose largest cluster would search its whole border again after every merge nearby.
  if (linkage == Linkage::centroid || points.dims <= 4) {
    mergeClosestFirst(index, means, clusters, forest);
  } else {
    std::vector<Join> joins = followNeighbourChain(index, points.size());
    for (Join& join : joins) join.height = std::sqrt(join.height);
    forest.joinByHeight(std::move(joins), progress.part(1, 1));
  }
  return std::move(forest).tree();
}

}  // namespace shoal::hierarchy
