#pragma once

#include "app/model/scores.hpp"
#include "app/narration/comparison.hpp"
#include "app/screens/clustering/runner.hpp"
#include "app/screens/playground/canvas.hpp"

namespace shoal {

/// One pane of a comparison: its run, its scores, and its canvas.
class PaneView {
 public:
  Runner runner;

  /// `first` is the scene of the first pane, with which every pane is compared.
  PaneScores score(const Scene& scene, const Scene& first, std::string title);
  /// Returns what the algorithm has to say about the pointer, if anything.
  std::optional<Narration> show(Scene& scene, const Scene& first, const Rect& rect, const Toolbar& toolbar);

 private:
  Palette matchedPalette(const Scene& scene, const Scene& first);

  Canvas canvas_;
  Job<SilhouetteRequest> silhouette_;
  Job<AgreementRequest> agreement_;
  Memo<PaneScores, SharedPartition> counts_;
  Memo<std::vector<int>, SharedReplay, SharedReplay> recolouring_;
};

}  // namespace shoal
