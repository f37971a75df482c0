#pragma once

#include <memory>

#include "engine/core/progress.hpp"
#include "engine/kmeans/cluster_sums.hpp"

namespace shoal {

/// The assignment half of a round. Every assigner gives exactly the labels that comparing each point with each centre
/// would; they differ in how they avoid most of those comparisons. The points must outlive it.
class Assigner {
 public:
  virtual ~Assigner() = default;

  /// Makes every point unassigned, for a new run.
  virtual void reset(int k) = 0;
  /// Transfers each point whose nearest centre has changed.
  virtual void assign(ClusterSums& clusters, const Progress& progress) = 0;
  virtual Labels labels() const = 0;
};

/// For few columns: hands whole boxes of a kd-tree to a centre (Kanungo et al.'s filtering).
std::unique_ptr<Assigner> boxAssigner(const Points& points, const Progress& progress);
inline constexpr int mostBoxColumns = 4;

/// For many columns: skips centres that cannot have moved far enough to matter (Ding et al.'s Yinyang bounds).
std::unique_ptr<Assigner> boundsAssigner(const Points& points, const Progress& progress);

}  // namespace shoal
