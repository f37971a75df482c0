#pragma once

#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/figures/cost.hpp"
#include "app/learn/trying/trial.hpp"
#include "app/model/focus.hpp"
#include "app/model/partition.hpp"
#include "app/model/stage.hpp"
#include "app/narration/narration.hpp"
#include "app/screens/screen.hpp"
#include "app/ui/form.hpp"
#include "app/ui/plot.hpp"

namespace shoal {

/// A finished run, told step by step. Everything it says is a pure function of its data, its trace and the step.
class Replay {
 public:
  Replay(SharedStage shownOn, Metric measuredBy) : stage(std::move(shownOn)), metric(measuredBy) {}
  virtual ~Replay() = default;

  const SharedStage stage;
  const Metric metric;

  virtual int lastPhase() const = 0;
  /// How many small steps lie between a phase and the next.
  virtual int detailsAfter(int phase) const = 0;
  virtual Partition partition(Step step) const = 0;
  /// `inDetail` says whether the step to come is a small one.
  virtual Narration narrate(Step step, bool inDetail) const = 0;
  virtual Figure picture(Step step, const Palette& palette) const = 0;
  /// Why the selected point has its label now: in marked text, and as shapes over the picture.
  virtual std::string explain(Step step, const Focus& focus) const = 0;
  virtual Figure illustrate(Step step, const Focus& focus, const Palette& palette) const = 0;
  virtual Cost cost() const = 0;
  /// See `learn::trialOf`.
  virtual std::optional<learn::Trial> trial(Step step, bool inDetail) const = 0;
};

using SharedReplay = std::shared_ptr<const Replay>;

/// What the views of an algorithm have for one frame.
struct Scene {
  Context& context;
  ui::Ui& ui;
  Focus& focus;
  /// The replay's stage if there is a replay. Never null.
  SharedStage stage;
  /// These two are null until there is a run.
  SharedReplay replay;
  SharedPartition partition;
  Step step;
  /// Changes with the step: see `ui::Plot::Options::moment`.
  std::int64_t moment = 0;
  /// In a comparison, the pane whose settings apply in place of the document's own.
  std::optional<int> pane;
};

/// Something that can be shown in a card beside the points.
struct View {
  std::string title;
  std::function<void(Rect)> show;
};

/// One algorithm as a screen or a pane uses it: its controls, its job and its own views.
class Clustering {
 public:
  virtual ~Clustering() = default;

  /// As in "Complete linkage".
  virtual std::string title(const Settings& settings) const = 0;
  virtual Pseudocode pseudocode() const = 0;
  virtual void addControls(ui::Form& form, const Stage& stage) = 0;
  /// Past this, the page offers a sample instead of starting.
  virtual int mostPoints(const Stage& /*stage*/, const Settings& /*settings*/) const { return shoal::mostPoints; }

  /// Brings the run up to date, for a stage that has points. It returns the same replay until something changes, an
  /// earlier one while the job is busy, and null if there is none. It may refuse.
  virtual SharedReplay update(Host& host, const SharedStage& stage, const Settings& settings) = 0;
  virtual JobState& job() = 0;

  /// The first is always on show; the learner picks among the rest. Called only when there is a replay.
  virtual std::vector<View> views(Scene& scene) = 0;

  /// What an algorithm does with the pointer on the canvas, such as dragging a centre.
  struct Interaction {
    /// The canvas's own tools then leave the pointer alone.
    bool tookPointer = false;
    std::string cursor;
    Figure overlay;
    /// Said in place of the step's sentence.
    std::optional<Narration> narration;
  };
  virtual Interaction interact(Scene& /*scene*/, const ui::Plot::Pointed& /*pointer*/, const Viewport& /*viewport*/) {
    return {};
  }
};

/// The Distance control; or, where only Euclidean distance will do, the reason.
void addMetricControl(ui::Form& form, const Stage& stage, const std::string& whyOnlyEuclidean = {});

}  // namespace shoal
