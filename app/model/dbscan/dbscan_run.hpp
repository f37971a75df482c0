#pragma once

#include <memory>
#include <vector>

#include "app/model/partition.hpp"
#include "app/model/stage.hpp"
#include "engine/dbscan/explain.hpp"
#include "engine/dbscan/k_distances.hpp"
#include "engine/dbscan/replay.hpp"

namespace shoal {

struct DbscanRequest {
  struct Result {
    DbscanTrace trace;
    /// The number of examinations done at the end of each phase, from 0 for phase 0.
    std::vector<int> phaseEnds;
    /// Left empty where the points are too many for marks on them to be seen.
    std::vector<SharedBorder> shared;
  };

  Input input;
  DbscanOptions options;

  bool isLarge() const { return input.isLarge(); }
  Result run(const Progress& progress) const;
  bool operator==(const DbscanRequest&) const = default;
};

struct KDistanceRequest {
  Input input;
  int minPts = 1;

  bool isLarge() const { return input.isLarge(); }
  KDistances run(const Progress& progress) const;
  bool operator==(const KDistanceRequest&) const = default;
};

/// A phase is one wave of a cluster's growth, or a stretch of the scan that finds only noise, and the last sums up.
/// A detail step examines one point.
class DbscanRun {
 public:
  DbscanRun(std::shared_ptr<const Job<DbscanRequest>::Done> done, SharedStage shownOn);

  const SharedStage stage;
  const Metric metric;
  const DbscanOptions options;

  const DbscanTrace& trace() const { return done_->result.trace; }
  const std::vector<SharedBorder>& sharedBorders() const { return done_->result.shared; }

  int lastPhase() const { return static_cast<int>(done_->result.phaseEnds.size()); }
  int detailsAfter(int phase) const;
  /// The examinations that a step shows. Empty at the start and at the end.
  StepRange examinations(Step step) const;
  const DbscanState& stateAt(Step step) const;
  Partition partitionAt(Step step) const { return {stateAt(step).labels}; }
  /// The row itself included.
  const std::vector<int>& neighbours(int row) const;
  /// The core points that link two rows, ends included, once both are in one cluster that has finished growing.
  std::vector<int> chain(Step step, int from, int to) const;

 private:
  std::shared_ptr<const Job<DbscanRequest>::Done> done_;
  mutable Memo<DbscanState, int> state_;
  mutable Memo<std::vector<int>, int> neighbours_;
  mutable Memo<std::vector<int>, int, int> chain_;
};

}  // namespace shoal
