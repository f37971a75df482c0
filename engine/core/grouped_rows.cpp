#include "engine/core/grouped_rows.hpp"

#include <algorithm>
#include <numeric>

namespace shoal {

GroupedRows::GroupedRows(const Labels& labels, int leastCount)
    : starts_(std::max(clusterCount(labels), leastCount) + 1) {
  for (const int label : labels) {
    if (label != noise) ++starts_[label];
  }
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  rows_.resize(starts_.back());
  for (int row = static_cast<int>(labels.size()) - 1; row >= 0; --row) {
    if (labels[row] != noise) rows_[--starts_[labels[row]]] = row;
  }
}

}  // namespace shoal
