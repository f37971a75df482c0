#pragma once

#include <span>
#include <vector>

#include "engine/core/points.hpp"

namespace shoal {

/// The rows of each cluster, one cluster after another. Noise is left out.
class GroupedRows {
 public:
  /// `leastCount` makes room for empty clusters after the last label.
  explicit GroupedRows(const Labels& labels, int leastCount = 0);

  int count() const { return static_cast<int>(starts_.size()) - 1; }
  std::span<const int> rows() const { return rows_; }
  /// Where a cluster begins in `rows()`; `start(count())` is the end.
  int start(int cluster) const { return starts_[cluster]; }
  std::span<const int> operator[](int cluster) const {
    return rows().subspan(start(cluster), start(cluster + 1) - start(cluster));
  }

 private:
  std::vector<int> starts_;
  std::vector<int> rows_;
};

}  // namespace shoal
