#pragma once

#include <functional>
#include <vector>

#include "engine/core/distance.hpp"
#include "engine/hierarchy/linkage.hpp"
#include "engine/hierarchy/tree.hpp"

// Hierarchical clustering straight from its definitions, with no thought for speed.
namespace shoal::test {

using Rows = std::vector<int>;

std::vector<Linkage> linkagesFor(const Space& space);

double naiveLinkage(const Space& space, Linkage linkage, const Rows& a, const Rows& b);

/// Checks that each height is the distance between the clusters merged, and that from `firstFree` on they are closest.
void checkMerges(const Space& space, Linkage linkage, const Tree& tree, int firstFree = 0);

/// The rows that leave a cluster, in the order in which they do. The lowest row wins a tie.
Rows naiveSplinter(const Space& space, Rows cluster);

/// Seeded spaces of up to `mostRows` rows: every metric and tables, few and many columns, with and without ties.
void forManySpaces(int mostRows, const std::function<void(const Space&)>& check);

/// 14 points without ties: (i^3 mod 101, i^4 mod 103, i^5 mod 107) for i from 1.
Points powerResidues();

std::vector<double> heightsOf(const Tree& tree);
void checkClose(const std::vector<double>& actual, const std::vector<double>& expected, double tolerance = 1e-9);

}  // namespace shoal::test
