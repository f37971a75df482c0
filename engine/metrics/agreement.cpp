#include "engine/metrics/agreement.hpp"

#include <algorithm>
#include <cstdint>
#include <unordered_map>

#include "engine/core/error.hpp"
#include "engine/metrics/assignment.hpp"
#include "engine/metrics/labels.hpp"

namespace shoal {
namespace {

void requireSameRows(const Labels& first, const Labels& second) {
  requireLabels(first, static_cast<int>(first.size()));
  requireLabels(second, static_cast<int>(first.size()));
}

/// The size of every group, at its label plus one: noise is at 0.
std::vector<int> groupSizes(const Labels& labels) {
  std::vector<int> sizes(clusterCount(labels) + 1);
  for (const int label : labels) ++sizes[label + 1];
  return sizes;
}

std::vector<int> labelsInUse(const Labels& labels) {
  const std::vector<int> sizes = groupSizes(labels);
  std::vector<int> used;
  for (int label = noise; label + 1 < std::ssize(sizes); ++label) {
    if (sizes[label + 1] > 0) used.push_back(label);
  }
  return used;
}

std::vector<int> largestClusters(const Labels& labels) {
  constexpr std::size_t most = 256;
  const std::vector<int> sizes = rowsPerCluster(labels);
  std::vector<int> clusters = labelsInUse(labels);
  std::erase(clusters, noise);
  std::ranges::stable_sort(clusters, std::greater{}, [&](int label) { return sizes[label]; });
  clusters.resize(std::min(clusters.size(), most));
  return clusters;
}

/// Rows with a label that is not listed are left out.
Contingency crossTabulate(const Labels& first, const Labels& second, Contingency table) {
  const auto placesOf = [](const std::vector<int>& listed, const Labels& labels) {
    std::vector<int> places(clusterCount(labels) + 1, -1);
    for (int place = 0; place < std::ssize(listed); ++place) places[listed[place] + 1] = place;
    return places;
  };
  const std::vector<int> rowOf = placesOf(table.rowLabels, first);
  const std::vector<int> columnOf = placesOf(table.columnLabels, second);
  table.counts.resize(table.rowLabels.size() * table.columnLabels.size());
  for (std::size_t index = 0; index < first.size(); ++index) {
    const int row = rowOf[first[index] + 1];
    const int column = columnOf[second[index] + 1];
    if (row >= 0 && column >= 0) ++table.counts[row * table.columnLabels.size() + column];
  }
  return table;
}

double pairsAmong(double count) { return count * (count - 1) / 2; }

double pairsInSameGroup(const Labels& labels) {
  double pairs = 0;
  for (const int size : groupSizes(labels)) pairs += pairsAmong(size);
  return pairs;
}

}  // namespace

Contingency contingency(const Labels& first, const Labels& second) {
  requireSameRows(first, second);
  Contingency table{labelsInUse(first), labelsInUse(second)};
  if (static_cast<double>(table.rowLabels.size()) * table.columnLabels.size() > mostContingencyCells) {
    refuse("A table of {} groups against {} is past the limit of {} cells.", table.rowLabels.size(),
           table.columnLabels.size(), mostContingencyCells);
  }
  return crossTabulate(first, second, std::move(table));
}

double adjustedRandIndex(const Labels& first, const Labels& second) {
  requireSameRows(first, second);
  // Each row forms a pair with every earlier row that has both of its labels.
  std::unordered_map<std::int64_t, int> seen;
  const std::int64_t groups = clusterCount(second) + 1;
  double inBoth = 0;
  for (std::size_t row = 0; row < first.size(); ++row) inBoth += seen[first[row] * groups + second[row]]++;

  const double inFirst = pairsInSameGroup(first);
  const double inSecond = pairsInSameGroup(second);
  if (inBoth == inFirst && inBoth == inSecond) return 1;
  const double expected = inFirst * inSecond / pairsAmong(static_cast<double>(first.size()));
  return (inBoth - expected) / ((inFirst + inSecond) / 2 - expected);
}

std::vector<int> matchClusters(const Labels& labels, const Labels& reference) {
  requireSameRows(labels, reference);
  const Contingency overlap = crossTabulate(labels, reference, {largestClusters(labels), largestClusters(reference)});
  const std::vector<int> partner = bestAssignment(overlap.counts, static_cast<int>(overlap.rowLabels.size()),
                                                  static_cast<int>(overlap.columnLabels.size()));
  std::vector<int> numbers(clusterCount(labels), noise);
  for (int row = 0; row < std::ssize(partner); ++row) {
    if (partner[row] >= 0 && overlap[row, partner[row]] > 0) {
      numbers[overlap.rowLabels[row]] = overlap.columnLabels[partner[row]];
    }
  }
  int unused = clusterCount(reference);
  for (int& number : numbers) {
    if (number == noise) number = unused++;
  }
  return numbers;
}

}  // namespace shoal
