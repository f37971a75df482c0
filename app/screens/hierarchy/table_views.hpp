#pragma once

#include <memory>

#include "app/figures/hierarchy/tree_tables.hpp"
#include "app/screens/clustering/clustering.hpp"

namespace shoal {

/// The tables beside a tree.
class TreeTableViews {
 public:
  /// As much of AGNES's table as there is room for, with the update.
  void showDistances(Scene& scene, const TreeRun& run, Rect rect);
  /// The diameters or averages by which DIANA decides.
  void showSplit(Scene& scene, const TreeRun& run, Rect rect);
  void showLinkages(Scene& scene, const TreeRun& run, Rect rect);
  void showHistory(Scene& scene, const TreeRun& run, Rect rect);

 private:
  /// Slow work waits until the learner has stopped on a step, so that scrubbing stays quick.
  bool readyFor(Scene& scene, double work);

  Memo<TableExcerpt, SharedReplay, Step, int> excerpt_;
  Job<ClusterTableRequest> distances_;
  Memo<std::shared_ptr<const LiftedClusters>, TreeRun::Done, NodePair> pair_;
  Job<ClusterGapRequest> gap_;
  Memo<NodeGrid, SharedReplay, Step, bool> split_;
  Memo<double, SharedReplay, Step> arrivedAt_;
  /// The other cluster of the cell last pointed at in the new row.
  int pointedOther_ = -1;
};

}  // namespace shoal
