#pragma once

#include "app/figures/liquid/column.hpp"
#include "app/screens/liquid/input_panel.hpp"

namespace shoal::lab {

using SharedWatched = std::shared_ptr<const Watched>;

/// Input, liquid, state and readouts from left to right, above their traces in time.
class RunStage {
 public:
  void show(Frame& frame, Rect rect, const RunScene& scene, InputPanel& input);

 private:
  void showColumn(Frame& frame, const Rect& rect, Rect tools, const RunScene& scene);
  void showTraces(Frame& frame, const Rect& rect, const RunScene& scene);

  Camera camera_;
  Memo<Column, SharedWatched, Camera> column_;
  ui::FigureMemo<SharedWatched, Camera, int, const Palette*> resting_;
  ui::FigureMemo<SharedWatched, SharedReadings, const Reading::Output*, int, const Palette*> traces_;
  ui::Plot columnPlot_;
  ui::Plot statePlot_;
  ui::Plot readoutPlot_;
  ui::Plot tracePlot_;
};

/// The scores, and below them a neuron's inside or a readout's learning.
class RunSide {
 public:
  /// `collections` is how often the liquid has been run through the trials.
  void show(Frame& frame, Rect rect, const RunScene& scene, int collections);

 private:
  void showNeuron(Frame& frame, Rect rect, Rect tools, const RunScene& scene, int neuron);
  void showLearning(Frame& frame, Rect rect, Rect tools, const RunScene& scene);

  Memo<lsm::Probe, SharedWatched, int> probe_;
  ui::FigureMemo<SharedWatched, int, const Palette*> voltage_;
  ui::Plot plot_;
  int lastSelected_ = -1;
  /// The readouts whose epochs are being replayed, and since when.
  std::weak_ptr<const Fitted> learner_;
  double learningSince_ = 0;
};

}  // namespace shoal::lab
