#pragma once

#include <memory>
#include <vector>

#include "app/model/liquid/tasks.hpp"
#include "engine/lsm/training.hpp"

namespace shoal::lab {

/// The states of the liquid, and then of each baseline, over all of a task's trials.
struct Collection {
  TaskKind task = TaskKind::patterns;
  int testTrials = 0;
  std::vector<lsm::Collected> each;
};

struct CollectRequest {
  std::shared_ptr<const Prepared> prepared;
  lsm::ReservoirOptions reservoir;

  Collection run(const Progress& progress) const;
  bool operator==(const CollectRequest&) const = default;
};

/// One kind of readout, trained on the liquid and then on each baseline. Each has a readout of the state for every
/// target, and after those one of the average if the task has that.
struct Fitted {
  TaskKind task = TaskKind::patterns;
  lsm::ReadoutKind kind = lsm::ReadoutKind::ridge;
  int testTrials = 0;
  std::vector<lsm::Trained> each;

  const lsm::Trained& liquid() const { return each.front(); }
  /// The places in `each` of those with the best score for a readout, to the two decimals that are shown.
  std::vector<int> leaders(int readout) const;
};

struct FitRequest {
  std::shared_ptr<const Collection> collection;
  lsm::ReadoutKind kind = lsm::ReadoutKind::ridge;
  int epochs = 20;

  Fitted run(const Progress& progress) const;
  bool operator==(const FitRequest&) const = default;
};

}  // namespace shoal::lab
