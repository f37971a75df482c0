#pragma once

#include "app/screens/clustering/clustering.hpp"

namespace shoal {

// Inside the class its own members would hide the free functions of the same names.
Narration narrationOf(const auto& run, Step step, bool inDetail) { return narrate(run, step, inDetail); }
std::string explanationOf(const auto& run, Step step, const Focus& focus) { return explain(run, step, focus); }

/// Joins a run from app/model to its functions in app/narration and app/figures.
template <class Run>
class RunReplay final : public Replay {
 public:
  explicit RunReplay(Run finished) : Replay(finished.stage, finished.metric), run(std::move(finished)) {}

  /// For a scene whose replay is one of these.
  static const Run& of(const Scene& scene) { return static_cast<const RunReplay&>(*scene.replay).run; }

  const Run run;

  int lastPhase() const override { return run.lastPhase(); }
  int detailsAfter(int phase) const override { return run.detailsAfter(phase); }
  Partition partition(Step step) const override { return run.partitionAt(step); }
  Narration narrate(Step step, bool inDetail) const override { return narrationOf(run, step, inDetail); }
  Figure picture(Step step, const Palette& palette) const override { return pictureOf(run, step, palette); }
  std::string explain(Step step, const Focus& focus) const override { return explanationOf(run, step, focus); }
  Figure illustrate(Step step, const Focus& focus, const Palette& palette) const override {
    return illustrationOf(run, step, focus, palette);
  }
  Cost cost() const override { return costOf(run); }
  std::optional<learn::Trial> trial(Step step, bool inDetail) const override {
    return learn::trialOf(run, step, inDetail);
  }
};

}  // namespace shoal
