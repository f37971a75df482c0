#include "app/screens/clustering/runner.hpp"

#include "app/figures/scatter.hpp"
#include "app/model/parameters.hpp"
#include "app/narration/text.hpp"
#include "app/screens/clustering/algorithm_list.hpp"
#include "app/ui/commentary.hpp"
#include "app/ui/widgets.hpp"
#include "engine/core/random.hpp"

namespace shoal {
namespace {

/// Stands in while newly opened data is being prepared.
const SharedStage& blankStage() {
  static const auto stage =
      std::make_shared<const Stage>(Stage{.data = std::make_shared<const Dataset>(),
                                          .dataEpoch = -1,
                                          .points = std::make_shared<const Points>(),
                                          .positions = std::make_shared<const std::vector<Vec>>()});
  return stage;
}

}  // namespace

void Runner::update(Context& context, const std::string& algorithm, const Settings& settings) {
  if (!clustering_ || algorithm != algorithm_) {
    clustering_ = findAlgorithm(algorithm).make();
    algorithm_ = algorithm;
  }
  title_ = clustering_->title(settings);
  inDetail_ = settings.isOn(parameters::detailSteps);
  replay_.reset();
  sampleSize_.reset();
  problem_.clear();
  if (auto refusal = failureOf([&] { run(context, settings); })) problem_ = std::move(*refusal);

  timeline_ = &timelineMemo_.get(replay_, inDetail_, [&] {
    if (!replay_) return Timeline();
    if (!inDetail_) return Timeline(replay_->lastPhase());
    return Timeline(replay_->lastPhase(), [&](int phase) { return replay_->detailsAfter(phase); });
  });
}

void Runner::run(Context& context, const Settings& settings) {
  stage_ = stageBuilder_.update(context.host, context.document, settings);
  if (!stage_) {
    stage_ = blankStage();
    problem_ = stageBuilder_.job().failure();
  }
  if (stage_->size() == 0) return;
  if (const int most = clustering_->mostPoints(*stage_, settings); stage_->size() > most) {
    sampleSize_ = most;
    problem_ = fmt::format("{} takes at most {} here, and this data has {}.", title_, text::count(most, "point"),
                           text::count(stage_->size()));
    return;
  }
  replay_ = clustering_->update(context.host, stage_, settings);
  problem_ = clustering_->job().failure();
  const bool upToDate = replay_ && !clustering_->job().busy() && !clustering_->job().cancelled();
  if (upToDate) context.runs.push_back({algorithm_, title_, settings, replay_});
}

Scene Runner::sceneAt(Context& context, Focus& focus, Step step) {
  step = timeline_->clamp(step);
  const SharedStage& stage = replay_ ? replay_->stage : stage_;
  if (std::max(focus.selected, focus.earlier) >= stage->size()) focus.clear();
  const SharedPartition& partition = partition_.get(
      replay_, step, [&] { return replay_ ? std::make_shared<const Partition>(replay_->partition(step)) : nullptr; });
  for (ShownRun& shown : context.runs) {
    if (shown.replay == replay_) shown.partition = partition;
  }
  // Equal for the same step of different runs, and for the end of any run, so that an edit does not set off a glide.
  const bool atEnd = replay_ && step.phase == replay_->lastPhase();
  const std::int64_t moment = atEnd ? -1 : (std::int64_t{step.phase} << 32) + step.detail;
  return {context, context.ui, focus, stage, replay_, partition, step, moment};
}

const Narration& Runner::narration(const Scene& scene) {
  const bool noPoints = scene.context.document.data->size() == 0;
  const int state = noPoints ? 0 : clustering_->job().cancelled() ? 1 : 2;
  return narration_.get(replay_, scene.step, inDetail_, problem_, state, [&]() -> Narration {
    if (replay_) return replay_->narrate(scene.step, inDetail_);
    if (hasProblem()) return {text::literal(problem_)};
    if (noPoints)
      return {"There are no points yet.", "Click or tap the canvas to add some, or choose a set under Data."};
    return {state == 1 ? "The run was cancelled." : "Working it out…"};
  });
}

const ui::SharedFigure& Runner::picture(const Scene& scene, const Palette& palette) {
  return picture_.get(scene.stage, replay_, scene.step, palette, [&] {
    if (!replay_) return plainScatter(*scene.stage, palette);
    Figure figure = replay_->picture(scene.step, palette);
    figure.description = describeClusters(*scene.stage, *scene.partition);
    return figure;
  });
}

void Runner::showStatus(Context& context, const Rect& over) {
  if (sampleSize_) {
    const ui::Button offer{.label = fmt::format("Use a random sample of {}", text::count(*sampleSize_, "point")),
                           .look = ui::Button::Look::primary,
                           .hint = "Undo brings the rest back"};
    if (ui::button(context.ui,
                   Rect::around(over.centre(), std::min(over.width, ui::widthOf(context.ui, offer)),
                                context.ui.controlSize(ui::tallButton)),
                   offer)) {
      context.workspace.editData([&](Dataset& data) { data.keep(Random(1).subset(data.size(), *sampleSize_)); });
    }
  } else if (stageBuilder_.job().busy() || stageBuilder_.job().cancelled()) {
    ui::jobStatus(context.ui, over, context.host, stageBuilder_.job(), "Preparing the view");
  } else {
    ui::jobStatus(context.ui, over, context.host, clustering_->job(), title_);
  }
}

}  // namespace shoal
