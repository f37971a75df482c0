#pragma once

#include <variant>

#include "app/model/dbscan/dbscan_run.hpp"
#include "app/model/hierarchy/tree_run.hpp"
#include "app/model/kmeans/runs.hpp"

namespace shoal::learn {

/// A clustering scene, run at once rather than as a job. It is for the small scenes of lessons and questions.
struct SceneRun {
  SharedStage stage;
  std::variant<KmeansRun, KmedoidsRun, MixtureRun, TreeRun, DbscanRun> run;
  /// The scene's step, or the nearest that the run has.
  Step step;

  Partition partition() const;
};

/// `pane` counts only in a comparison. Refuses the liquid, and whatever the algorithm refuses.
SceneRun runOf(const Document& scene, int pane = 0);

}  // namespace shoal::learn
