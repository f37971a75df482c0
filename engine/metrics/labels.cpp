#include "engine/metrics/labels.hpp"

#include <algorithm>

#include "engine/core/error.hpp"

namespace shoal {

void requireLabels(const Labels& labels, int rowCount) {
  if (std::ssize(labels) != rowCount) refuse("There are {} labels for {} rows.", labels.size(), rowCount);
  const int highest = std::max(rowCount, 100'000);
  for (int row = 0; row < rowCount; ++row) {
    if (labels[row] < noise || labels[row] > highest) {
      refuse("Row {} has the label {}, but a label is -1 for noise, or from 0 to {}.", row + 1, labels[row], highest);
    }
  }
}

std::vector<int> rowsPerCluster(const Labels& labels) {
  std::vector<int> sizes(clusterCount(labels));
  for (const int label : labels) {
    if (label != noise) ++sizes[label];
  }
  return sizes;
}

}  // namespace shoal
