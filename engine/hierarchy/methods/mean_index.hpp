#pragma once

#include <span>
#include <vector>

#include "engine/core/progress.hpp"
#include "engine/hierarchy/methods/boxes.hpp"
#include "engine/hierarchy/methods/cluster_means.hpp"
#include "engine/hierarchy/methods/neighbour_chain.hpp"
#include "engine/hierarchy/methods/pair_pacer.hpp"
#include "engine/hierarchy/methods/rough_means.hpp"

namespace shoal::hierarchy {

/// Finds the nearest cluster under centroid or Ward linkage while clusters merge. It takes its shape from a KdTree of
/// the means, refits the boxes as means move and vanish, and starts afresh when most are gone.
/// All its distances are squared.
class MeanIndex {
 public:
  MeanIndex(ClusterMeans& means, Linkage linkage, const Progress& progress);

  int count() const { return count_; }
  /// Gives `known` unless another cluster is strictly closer.
  Neighbour nearest(int cluster, Neighbour known = {});
  /// `a` becomes the union.
  void merge(int a, int b);

 private:
  struct Node {
    int parent = 0;
    int left = 0;
    int right = 0;
    /// A leaf's clusters are in `count` slots from `first`.
    int first = 0;
    int count = 0;
    /// The least mass under the node.
    int lightest = 0;
  };
  struct Place {
    int leaf = 0;
    int slot = 0;
  };
  struct Search;

  /// Centroid linkage is Ward's with every cluster counted as one point.
  int massOf(int cluster) const { return linkage_ == Linkage::ward ? means_.sizeOf(cluster) : 1; }

  void build(std::span<const int> clusters);
  void put(int cluster, Place place);
  void remove(int cluster);
  bool refit(int node);
  void refitUpFrom(int leaf);

  void searchUnder(int node, Search& search);
  void searchLeaf(const Node& leaf, Search& search);

  ClusterMeans& means_;
  Linkage linkage_;
  int dims_;
  int count_;
  int countWhenBuilt_ = 0;
  std::vector<Node> nodes_;
  Boxes boxes_;
  RoughMeans slots_;
  std::vector<int> clusterIn_;
  std::vector<Place> placeOf_;
  PairPacer pacer_;
};

}  // namespace shoal::hierarchy
