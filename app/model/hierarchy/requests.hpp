#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "app/model/stage.hpp"
#include "engine/hierarchy/comparison.hpp"
#include "engine/hierarchy/dendrogram.hpp"
#include "engine/hierarchy/diana.hpp"
#include "engine/hierarchy/limits.hpp"
#include "engine/hierarchy/merge_detail.hpp"
#include "engine/hierarchy/ties.hpp"

namespace shoal {

/// A tree, with what is needed to show any step of it at once.
struct GrownTree {
  Tree tree;
  Dendrogram layout;
  /// For each node, its lowest row and its colour in the palette.
  std::vector<int> firstRows;
  std::vector<std::uint8_t> colours;
  /// For the first so many merges of DIANA's tree, the child that is the splinter group.
  std::vector<int> splinters;
  /// The nodes that lie lower than a child, in order.
  std::vector<int> inverted;

  /// In the order of the leaves.
  std::span<const int> rowsOf(int node) const {
    return std::span(layout.leafOrder).subspan(layout.places[node].begin, tree.sizeOf(node));
  }
  /// The child with more rows, or the left one of equals.
  int largerChild(int node) const {
    const Merge& merge = tree.mergeOf(node);
    return tree.sizeOf(merge.right) > tree.sizeOf(merge.left) ? merge.right : merge.left;
  }
  int otherChild(int node, int child) const { return tree.mergeOf(node).left + tree.mergeOf(node).right - child; }
  std::optional<int> knownSplinter(int node) const {
    return node - tree.leaves < std::ssize(splinters) ? std::optional(splinters[node - tree.leaves]) : std::nullopt;
  }
};

struct TreeRequest {
  Input input;
  /// None for DIANA.
  std::optional<Linkage> linkage;
  std::vector<MergeTie> mergeTies;
  std::vector<SplitTie> splitTies;
  std::vector<SplinterTie> splinterTies;

  bool isLarge() const { return input.isLarge(); }
  GrownTree run(const Progress& progress) const;
  bool operator==(const TreeRequest&) const = default;
};

/// Some clusters, lifted out of their tree so that it need not travel to a worker.
struct LiftedClusters {
  std::vector<int> nodes;
  std::vector<std::vector<int>> rows;
};

std::shared_ptr<const LiftedClusters> lift(const GrownTree& grown, std::vector<int> nodes);

/// The work of measuring between two clusters, to compare with `workPerFrame`.
double workOfGap(const Space& space, Linkage linkage, double sizeA, double sizeB);

/// The linkage distances among some clusters.
struct ClusterTableRequest {
  Input input;
  Linkage linkage = Linkage::single;
  std::shared_ptr<const LiftedClusters> clusters;

  double work() const;
  bool isLarge() const { return input.isLarge() && work() > workPerFrame; }
  ClusterTable run(const Progress& progress) const;
  bool operator==(const ClusterTableRequest&) const = default;
};

/// How far apart two clusters are. A part is missing where it is undefined, or would take too long.
struct ClusterGap {
  std::optional<PairComparison> pairs;
  std::optional<MeanComparison> means;
};

/// All five linkages for two clusters.
struct ClusterGapRequest {
  Input input;
  std::shared_ptr<const LiftedClusters> clusters;

  double work() const;
  bool isLarge() const { return input.isLarge() && work() > workPerFrame; }
  ClusterGap run(const Progress& progress) const;
  bool operator==(const ClusterGapRequest&) const = default;
};

}  // namespace shoal
