#pragma once

#include <memory>
#include <string>

#include "app/screens/clustering/clustering.hpp"

namespace shoal {

/// Keeps one algorithm running on the document's data, and remembers what it has worked out for the present step.
/// A screen has one; a comparison has one for each pane. Other data needs another runner.
class Runner {
 public:
  void update(Context& context, const std::string& algorithm, const Settings& settings);

  Clustering& clustering() { return *clustering_; }
  const Timeline& timeline() const { return *timeline_; }
  bool inDetail() const { return inDetail_; }
  /// The nearest step that the run has, with everything known about it.
  Scene sceneAt(Context& context, Focus& focus, Step step);

  /// The step's sentence, or else why there is no run.
  const Narration& narration(const Scene& scene);
  bool hasProblem() const { return !problem_.empty(); }
  const ui::SharedFigure& picture(const Scene& scene, const Palette& palette);
  /// Progress, Cancel, or the offer of a sample, over the picture.
  void showStatus(Context& context, const Rect& over);

 private:
  void run(Context& context, const Settings& settings);

  std::string algorithm_;
  std::unique_ptr<Clustering> clustering_;
  StageBuilder stageBuilder_;
  SharedStage stage_;
  SharedReplay replay_;
  std::string title_;
  std::string problem_;
  /// Set when there are too many points.
  std::optional<int> sampleSize_;
  bool inDetail_ = false;
  const Timeline* timeline_ = nullptr;

  Memo<Timeline, SharedReplay, bool> timelineMemo_;
  Memo<SharedPartition, SharedReplay, Step> partition_;
  Memo<Narration, SharedReplay, Step, bool, std::string, int> narration_;
  ui::FigureMemo<SharedStage, SharedReplay, Step, Palette> picture_;
};

}  // namespace shoal
