#pragma once

#include <span>
#include <vector>

#include "engine/core/distance.hpp"
#include "engine/core/progress.hpp"
#include "engine/hierarchy/linkage.hpp"
#include "engine/hierarchy/tree.hpp"

// How far apart two clusters are under each linkage, with the witnesses. A cluster is its rows: see `members`.
// The space must be valid, as it is once a tree has been built on it.
namespace shoal {

/// Single, complete and average linkage.
struct PairComparison {
  /// `a` is in the first cluster and `b` in the second. Among equal pairs, the first in the order given.
  RowPair nearest;
  RowPair farthest;
  double pairCount = 0;
  double sum = 0;

  double single = 0;
  double complete = 0;
  double average = 0;
};

/// Its work is `workOfPairs(space, |A| |B|)`.
PairComparison comparePairs(const Space& space, std::span<const int> rowsA, std::span<const int> rowsB,
                            const Progress& progress = {});

/// Centroid and Ward linkage. An error is the sum of squared distances to the mean.
struct MeanComparison {
  std::vector<double> meanA;
  std::vector<double> meanB;
  std::vector<double> meanMerged;
  double errorA = 0;
  double errorB = 0;
  double errorMerged = 0;
  /// `errorMerged` - `errorA` - `errorB`.
  double rise = 0;

  double centroid = 0;
  double ward = 0;
};

/// For a space that `hasMeans`. Its work is `workOfPairs(space, 2 (|A| + |B|))`.
MeanComparison compareMeans(const Points& points, std::span<const int> rowsA, std::span<const int> rowsB);

/// The one figure of those above that a linkage uses.
double linkageDistance(const Space& space, Linkage linkage, std::span<const int> rowsA, std::span<const int> rowsB,
                       const Progress& progress = {});

}  // namespace shoal
