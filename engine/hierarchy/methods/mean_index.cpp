#include "engine/hierarchy/methods/mean_index.hpp"

#include <algorithm>
#include <limits>

#include "engine/core/kd_tree.hpp"

namespace shoal::hierarchy {
namespace {

constexpr double farAway = std::numeric_limits<double>::infinity();

}  // namespace

/// The index sees only rounded means, so it passes on every cluster within `reach`, a little beyond the best so far.
struct MeanIndex::Search {
  int cluster;
  Point mean;
  double mass;
  double slack;
  Neighbour best;
  double reach = 0;
  int measured = 0;

  void accept(Neighbour neighbour) {
    best = neighbour;
    const double radius = std::sqrt(best.distance) + slack;
    reach = best.distance == 0 ? 0 : radius * radius * (1 + 1e-12);
  }
  /// Whether `wardWeight(mass, otherMass) * squared < reach`, without the division.
  bool reaches(double squared, double otherMass) const {
    return 2 * mass * otherMass * squared < reach * (mass + otherMass);
  }
};

MeanIndex::MeanIndex(ClusterMeans& means, Linkage linkage, std::span<const int> clusters, const Progress& progress)
    : means_(means),
      linkage_(linkage),
      dims_(means.rounded().dims),
      count_(static_cast<int>(clusters.size())),
      placeOf_(means.rounded().size()),
      pacer_(progress, means.rounded(), 4.0 * count_) {
  build(clusters);
}

void MeanIndex::build(std::span<const int> clusters) {
  const int leafSize = dims_ <= 4 ? 16 : 48;
  const Progress stillWorking([this](double) { pacer_.advance(0, 10'000); });
  const KdTree tree(means_.rounded().select(clusters), leafSize, stillWorking);
  const int nodeCount = static_cast<int>(tree.nodes().size());
  countWhenBuilt_ = count_;
  nodes_.assign(nodeCount, {});
  boxes_.assign(static_cast<std::size_t>(nodeCount) * 2 * dims_, 0);

  int slotCount = 0;
  for (int node = 0; node < nodeCount; ++node) {
    const KdTree::Node& shape = tree.nodes()[node];
    if (shape.isLeaf()) {
      nodes_[node].first = slotCount;
      nodes_[node].count = shape.size();
      slotCount += PointBlocks::padded(shape.size());
      if (std::ssize(scratch_) < shape.size()) scratch_.resize(PointBlocks::padded(shape.size()));
    } else {
      nodes_[node].left = shape.left;
      nodes_[node].right = shape.right;
      nodes_[shape.left].parent = nodes_[shape.right].parent = node;
    }
  }
  slots_ = PointBlocks(slotCount, dims_, farAway);
  clusterIn_.assign(slotCount, Neighbour::none);
  massIn_.resize(slotCount);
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
  slots_.set(place.slot, means_[cluster]);
  clusterIn_[place.slot] = cluster;
  massIn_[place.slot] = massOf(cluster);
}

void MeanIndex::remove(int cluster) {
  const Place place = placeOf_[cluster];
  Node& leaf = nodes_[place.leaf];
  const int last = leaf.first + --leaf.count;
  put(clusterIn_[last], place);
  slots_.fill(last, farAway);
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

/// Says whether anything changed. An empty node gets a box that is inside out, and so out of everyone's reach.
bool MeanIndex::refit(int node) {
  Node& own = nodes_[node];
  bool changed = false;
  const auto settle = [&](double& bound, double value) {
    changed |= bound != value;
    bound = value;
  };
  double* low = box(node);
  double* high = low + dims_;
  if (own.left != 0) {
    const double* left = box(own.left);
    const double* right = box(own.right);
    for (int column = 0; column < dims_; ++column) {
      settle(low[column], std::min(left[column], right[column]));
      settle(high[column], std::max(left[dims_ + column], right[dims_ + column]));
    }
    settle(own.lightest, std::min(nodes_[own.left].lightest, nodes_[own.right].lightest));
    return changed;
  }
  for (int column = 0; column < dims_; ++column) {
    double least = farAway;
    double most = -farAway;
    for (int slot = own.first; slot < own.first + own.count; ++slot) {
      least = std::min(least, slots_.at(slot, column));
      most = std::max(most, slots_.at(slot, column));
    }
    settle(low[column], least);
    settle(high[column], most);
  }
  double lightest = std::numeric_limits<int>::max();
  for (int slot = own.first; slot < own.first + own.count; ++slot) lightest = std::min(lightest, massIn_[slot]);
  settle(own.lightest, lightest);
  return changed;
}

void MeanIndex::refitUpFrom(int leaf) {
  for (int node = leaf; refit(node) && node != KdTree::root;) node = nodes_[node].parent;
}

Neighbour MeanIndex::nearest(int cluster, Neighbour known) {
  const double mass = massOf(cluster);
  Search search{cluster, means_[cluster], mass, means_.slackAround(cluster) * std::sqrt(2 * mass)};
  search.accept(known);
  int node = placeOf_[cluster].leaf;
  searchLeaf(nodes_[node], search);
  for (; node != KdTree::root; node = nodes_[node].parent) {
    const Node& parent = nodes_[nodes_[node].parent];
    const int sibling = parent.left + parent.right - node;
    const double gap = gapTo(sibling, search.mean);
    if (search.reaches(gap, nodes_[sibling].lightest)) searchUnder(sibling, search);
  }
  pacer_.advance(1, 100 + search.measured);
  return search.best;
}

double MeanIndex::gapTo(int node, Point point) { return squaredGap(point, box(node), box(node) + dims_); }

void MeanIndex::searchUnder(int node, Search& search) {
  const Node& own = nodes_[node];
  if (own.left == 0) {
    searchLeaf(own, search);
    return;
  }
  std::pair nearer{gapTo(own.left, search.mean), own.left};
  std::pair farther{gapTo(own.right, search.mean), own.right};
  if (farther.first < nearer.first) std::swap(nearer, farther);
  for (const auto& [gap, child] : {nearer, farther}) {
    if (search.reaches(gap, nodes_[child].lightest)) searchUnder(child, search);
  }
}

void MeanIndex::searchLeaf(const Node& leaf, Search& search) {
  search.measured += leaf.count;
  const double least = slots_.measure(Measure::squared, search.mean, leaf.first, leaf.count, scratch_.data());
  if (!search.reaches(least, leaf.lightest)) return;
  for (int member = 0; member < leaf.count; ++member) {
    if (!search.reaches(scratch_[member], massIn_[leaf.first + member])) continue;
    const int other = clusterIn_[leaf.first + member];
    if (other == search.cluster) continue;
    const double distance = means_.squaredLinkage(linkage_, search.cluster, other);
    if (distance < search.best.distance) search.accept({other, distance});
  }
}

}  // namespace shoal::hierarchy
