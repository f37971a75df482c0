#include "engine/hierarchy/methods/mean_index.hpp"

#include <algorithm>
#include <limits>

#include "engine/core/kd_tree.hpp"
#include "engine/core/up_to.hpp"

namespace shoal::hierarchy {

/// Boxes and estimates are not exact, so each has a reach a little beyond the best distance so far.
struct MeanIndex::Search {
  int cluster;
  Point mean;
  double mass;
  double boxSlack;
  double estimateSlack;
  double stretch;
  Neighbour best;
  double boxReach = 0;
  double estimateReach = 0;
  int estimated = 0;

  void accept(Neighbour neighbour) {
    best = neighbour;
    const auto reachWith = [&](double slack) {
      const double radius = (std::sqrt(best.distance) + slack) * stretch;
      return best.distance == 0 ? 0 : radius * radius;
    };
    boxReach = reachWith(boxSlack);
    estimateReach = reachWith(boxSlack + estimateSlack);
  }
  /// Whether `wardWeight(mass, lightest) * gap < boxReach`, without the division.
  bool reaches(double gap, double lightest) const { return 2 * mass * lightest * gap < boxReach * (mass + lightest); }
};

MeanIndex::MeanIndex(ClusterMeans& means, Linkage linkage, const Progress& progress)
    : means_(means),
      linkage_(linkage),
      dims_(means.rounded().dims),
      count_(means.count()),
      placeOf_(count_),
      pacer_(progress, means.rounded(), 4.0 * count_) {
  build(upTo(count_));
}

void MeanIndex::build(std::span<const int> clusters) {
  const int leafSize = dims_ <= 4 ? 32 : dims_ <= 8 ? 64 : 128;
  const Progress stillWorking([this](double) { pacer_.advance(0, 10'000); });
  const KdTree tree(means_.rounded().select(clusters), leafSize, stillWorking);
  const int nodeCount = static_cast<int>(tree.nodes().size());
  countWhenBuilt_ = count_;
  nodes_.assign(nodeCount, {});
  boxes_ = Boxes(nodeCount, dims_);

  int slotCount = 0;
  for (int node = 0; node < nodeCount; ++node) {
    const KdTree::Node& shape = tree.nodes()[node];
    if (shape.isLeaf()) {
      nodes_[node].first = slotCount;
      nodes_[node].count = shape.size();
      slotCount += RoughMeans::padded(shape.size());
    } else {
      nodes_[node].left = shape.left;
      nodes_[node].right = shape.right;
      nodes_[shape.left].parent = nodes_[shape.right].parent = node;
    }
  }
  slots_ = RoughMeans(slotCount, tree.points()[count_ / 2]);
  clusterIn_.assign(slotCount, Neighbour::none);
  for (int node = nodeCount - 1; node >= 0; --node) {
    for (int member = 0; member < nodes_[node].count; ++member) {
      put(clusters[tree.rows()[tree.nodes()[node].begin + member]], {node, nodes_[node].first + member});
    }
    refit(node);
    pacer_.advance(0, 100);
  }
}

void MeanIndex::put(int cluster, Place place) {
  placeOf_[cluster] = place;
  slots_.set(place.slot, means_[cluster], massOf(cluster));
  clusterIn_[place.slot] = cluster;
}

void MeanIndex::remove(int cluster) {
  const Place place = placeOf_[cluster];
  Node& leaf = nodes_[place.leaf];
  const int last = leaf.first + --leaf.count;
  put(clusterIn_[last], place);
  slots_.clear(last);
  clusterIn_[last] = Neighbour::none;
}

void MeanIndex::merge(int a, int b) {
  // The union takes the place of the larger cluster, whose mean moves less.
  const bool aStays = means_.sizeOf(a) >= means_.sizeOf(b);
  const int emptiedLeaf = placeOf_[aStays ? b : a].leaf;
  remove(aStays ? b : a);
  const Place place = placeOf_[aStays ? a : b];
  means_.merge(a, b);
  put(a, place);
  refitUpFrom(place.leaf);
  if (emptiedLeaf != place.leaf) refitUpFrom(emptiedLeaf);
  pacer_.advance(1, 100);

  if (--count_ * 2 > countWhenBuilt_) return;
  std::vector<int> clusters = std::move(clusterIn_);
  std::erase(clusters, Neighbour::none);
  build(clusters);
}

/// Says whether anything changed.
bool MeanIndex::refit(int node) {
  Node& own = nodes_[node];
  const int lightestBefore = own.lightest;
  bool moved = false;
  if (own.left != 0) {
    moved = boxes_.fitAround(node, own.left, own.right);
    own.lightest = std::min(nodes_[own.left].lightest, nodes_[own.right].lightest);
  } else {
    const auto members = std::span(clusterIn_).subspan(own.first, own.count);
    moved = boxes_.fitAround(node, means_.rounded(), members);
    own.lightest = std::numeric_limits<int>::max();
    for (const int cluster : members) own.lightest = std::min(own.lightest, massOf(cluster));
  }
  return moved || own.lightest != lightestBefore;
}

void MeanIndex::refitUpFrom(int leaf) {
  for (int node = leaf; refit(node) && node != KdTree::root;) node = nodes_[node].parent;
}

Neighbour MeanIndex::nearest(int cluster, Neighbour known) {
  const double mass = massOf(cluster);
  Search search{.cluster = cluster,
                .mean = means_[cluster],
                .mass = mass,
                .boxSlack = means_.slackAround(cluster) * std::sqrt(2 * mass),
                .estimateSlack = slots_.aimFrom(means_[cluster], mass),
                .stretch = slots_.stretch()};
  search.accept(known);
  int node = placeOf_[cluster].leaf;
  searchLeaf(nodes_[node], search);
  for (; node != KdTree::root; node = nodes_[node].parent) {
    const Node& parent = nodes_[nodes_[node].parent];
    const int sibling = parent.left + parent.right - node;
    const double gap = boxes_.squaredGap(sibling, search.mean);
    if (search.reaches(gap, nodes_[sibling].lightest)) searchUnder(sibling, search);
  }
  pacer_.advance(1, 100 + search.estimated / 2.0);
  return search.best;
}

void MeanIndex::searchUnder(int node, Search& search) {
  const Node& own = nodes_[node];
  if (own.left == 0) {
    searchLeaf(own, search);
    return;
  }
  std::pair nearer{boxes_.squaredGap(own.left, search.mean), own.left};
  std::pair farther{boxes_.squaredGap(own.right, search.mean), own.right};
  if (farther.first < nearer.first) std::swap(nearer, farther);
  for (const auto& [gap, child] : {nearer, farther}) {
    if (search.reaches(gap, nodes_[child].lightest)) searchUnder(child, search);
  }
}

void MeanIndex::searchLeaf(const Node& leaf, Search& search) {
  search.estimated += leaf.count;
  slots_.estimate(leaf.first, leaf.count);
  while (slots_.least() < search.estimateReach) {
    const int other = clusterIn_[slots_.takeLeast()];
    if (other == search.cluster) continue;
    const double distance = means_.squaredLinkage(linkage_, search.cluster, other);
    if (distance < search.best.distance) search.accept({other, distance});
  }
}

}  // namespace shoal::hierarchy
