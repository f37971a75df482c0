#pragma once

#include <span>

#include "engine/core/distance.hpp"
#include "engine/core/progress.hpp"
#include "engine/hierarchy/linkage.hpp"
#include "engine/hierarchy/tree.hpp"

namespace shoal {

/// Agglomerative nesting: every row starts alone, and the two closest clusters merge until one is left.
/// Refuses an empty space, and one with more rows than `mostPointsForAgnes`.
Tree agnes(const Space& space, Linkage linkage, const Progress& progress = {});

/// Two nodes of a tree.
struct NodePair {
  int a = 0;
  int b = 0;

  bool operator==(const NodePair&) const = default;
};

/// Makes the given merges first, closest or not, and goes on from there. Pair i makes node n + i.
Tree agnesAfter(const Space& space, Linkage linkage, std::span<const NodePair> first, const Progress& progress = {});

/// The first `step` merges of a tree. To follow a learner's choice, add it to these and call `agnesAfter`.
std::vector<NodePair> firstMerges(const Tree& tree, int step);

/// Goes on from a partition into k clusters. The first n - k merges build those clusters, each by AGNES on its own
/// rows. A row labelled `noise` starts alone.
Tree agnesFrom(const Space& space, Linkage linkage, const Labels& partition, const Progress& progress = {});

}  // namespace shoal
