#pragma once

#include <span>

#include "engine/core/progress.hpp"
#include "engine/hierarchy/linkage.hpp"
#include "engine/hierarchy/tree.hpp"

// The three ways in which AGNES is run. Each starts with the merges in `first`, where a cluster is named by its first
// row and `a` is below `b`.
namespace shoal::hierarchy {

/// The edges of a minimum spanning tree, shortest first.
Tree singleLinkage(const Space& space, std::span<const RowPair> first, const Progress& progress);

/// Complete and average linkage, which keep distances between clusters and update them.
Tree pairLinkage(const Space& space, Linkage linkage, std::span<const RowPair> first, const Progress& progress);

/// Centroid and Ward linkage, which need only each cluster's mean and size.
Tree meanLinkage(const Points& points, Linkage linkage, std::span<const RowPair> first, const Progress& progress);

}  // namespace shoal::hierarchy
