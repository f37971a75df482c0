#pragma once

#include <string_view>

#include "engine/core/distance.hpp"

namespace shoal {

/// What "the distance between two clusters" means.
enum class Linkage {
  single,    ///< Their nearest pair of points.
  complete,  ///< Their farthest pair.
  average,   ///< The mean over all pairs.
  centroid,  ///< The distance between their means.
  ward,      ///< The square root of twice the rise in error that merging them brings.
};

/// As it is written inside a sentence: "single", "Ward".
std::string_view nameOf(Linkage linkage);

inline bool usesMeans(Linkage linkage) { return linkage == Linkage::centroid || linkage == Linkage::ward; }

/// Means need coordinates and Euclidean distance.
inline bool hasMeans(const Space& space) { return space.points() != nullptr && space.metric() == Metric::euclidean; }

/// Refuses centroid and Ward linkage in a space without means, saying why.
void requireDefined(const Space& space, Linkage linkage);

/// Twice the rise in error when two clusters merge is this many times the squared distance between their means.
inline double wardWeight(double sizeA, double sizeB) { return 2 * sizeA * sizeB / (sizeA + sizeB); }

/// The distance from the union of A and B to another cluster C, from the distances before the merge:
///   d(A+B, C) = alphaA d(A, C) + alphaB d(B, C) + beta d(A, B) + gamma |d(A, C) - d(B, C)|
struct LanceWilliams {
  double alphaA = 0;
  double alphaB = 0;
  double beta = 0;
  double gamma = 0;
  /// The formula holds for the squares of the distances.
  bool squared = false;

  /// Takes and gives plain distances, also when `squared`.
  double apply(double fromA, double fromB, double between) const;
};

LanceWilliams lanceWilliams(Linkage linkage, int sizeA, int sizeB, int sizeOther);

}  // namespace shoal
