#pragma once

#include <vector>

#include "engine/core/points.hpp"

/// Comparisons of two labellings of the same rows. In the table and the index, noise counts as one more group, as in
/// scikit-learn: an algorithm gains nothing by calling the hard rows noise.
namespace shoal {

/// How many rows have each pair of labels. Only labels that occur are listed, in rising order, so noise comes first.
struct Contingency {
  std::vector<int> rowLabels;
  std::vector<int> columnLabels;
  /// Row after row.
  std::vector<int> counts;

  int operator[](int row, int column) const { return counts[row * columnLabels.size() + column]; }
};

inline constexpr int mostContingencyCells = 4'000'000;

/// `first` gives the table's rows and `second` its columns.
Contingency contingency(const Labels& first, const Labels& second);

/// 1 if the two group the rows alike, about 0 if they agree no more than chance would.
double adjustedRandIndex(const Labels& first, const Labels& second);

/// For each cluster of `labels`, the number to colour it by so that it looks like `reference`. Clusters are paired one
/// to one so that as many rows as possible keep their number; only the 256 largest of each side take part. A cluster
/// with no partner gets a number that `reference` does not use. Noise is never paired.
std::vector<int> matchClusters(const Labels& labels, const Labels& reference);

}  // namespace shoal
