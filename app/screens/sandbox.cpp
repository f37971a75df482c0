#include "app/screens/sandbox.hpp"

#include "app/model/parameters.hpp"
#include "app/screens/guided_layout.hpp"
#include "app/screens/screen_list.hpp"
#include "app/ui/commentary.hpp"

namespace shoal {
namespace {

/// Whether a scene is about one chart, which a small screen then shows in place of the points.
bool isAboutChart(const learn::Exhibit& exhibit) {
  return !exhibit.view.empty() && !exhibit.view.contains("Algorithm") && exhibit.view != "Why" &&
         exhibit.document.screen != "liquid";
}

bool hidesSide(const Sandbox::Options& options, Step step) { return options.predicting && step != Step::end(); }

/// A hidden part keeps its room, so that nothing jumps when it is revealed.
ScreenParts partsOnShow(ui::Ui& ui, ScreenParts parts, const Sandbox::Options& options, Step step) {
  if (ui.embedding.controls && ui.embedding.view.empty()) parts.side = nullptr;
  if (!options.stepping) parts.transport = nullptr;
  // Before its first step a run has nothing to say but "Press Next".
  if (!options.narrating || (!options.stepping && step == Step{})) parts.narration = nullptr;
  if (!options.predicting) return parts;
  parts.controls = nullptr;
  parts.transport = nullptr;
  if (parts.narration) {
    parts.narration = [&ui](Rect room) { ui::narrationCard(ui, room, {"The picture waits for your prediction."}); };
  }
  if (parts.side && hidesSide(options, step)) {
    parts.side = [&ui](Rect room) { ui::placeholder(ui, ui::card(ui, room), "Shown once you have answered."); };
  }
  return parts;
}

}  // namespace

Sandbox::Sandbox(const learn::Exhibit& exhibit) { open(exhibit); }

void Sandbox::open(const learn::Exhibit& exhibit) {
  exhibit_ = exhibit;
  workspace_ = std::make_shared<Workspace>(exhibit.document);
  screen_ = findScreen(exhibit.document.screen).make();
  // What is done to the points needs the points in view.
  const auto offers = [&](std::string_view control) {
    return exhibit.controls && std::ranges::contains(*exhibit.controls, control);
  };
  pinsChart_ = isAboutChart(exhibit) && !offers("points") && !offers(parameters::handCentres.key);
}

void Sandbox::moveTo(const learn::Exhibit& exhibit) {
  const Document present = workspace_->document();
  if (exhibit.document.screen != present.screen) {
    open(exhibit);
    return;
  }
  exhibit_ = exhibit;
  if (*exhibit.document.data != *present.data) {
    workspace_->open(exhibit.document);
    return;
  }
  workspace_->edit([&](Document& document) {
    document.settings = exhibit.document.settings;
    document.panes = exhibit.document.panes;
  });
  workspace_->goTo(exhibit.document.step());
}

void Sandbox::show(Context& context, const Rect& rect, const Options& options) {
  ui::Ui& ui = context.ui;
  const Step step = workspace_->document().step();
  const bool hasChart = isAboutChart(exhibit_) && !hidesSide(options, step);
  const GuideParts guide{options.name, options.guide, options.belowControls, options.footer,
                         hasChart ? &pinsChart_ : nullptr};
  const auto layout = [&](Rect room, const ScreenParts& parts) {
    arrangeWithGuide(ui, room, partsOnShow(ui, parts, options, step), guide);
  };
  const ui::Embedding outer =
      std::exchange(ui.embedding, {.controls = exhibit_.controls, .view = exhibit_.view, .layout = layout});
  if (!ui.embedding.offers("data")) ui.embedding.hidden.insert("data");
  if (options.predicting) ui.embedding.hidden.insert({"steps", "future"});

  // Whatever a key or a drag does during a prediction, it does to a copy.
  Workspace scratch(workspace_->document());
  const int revision = workspace_->revision();
  Context inner{ui, context.host, context.store, options.predicting ? scratch : *workspace_, workspace_->document()};
  screen_->keepOnly(inner.document.dataEpoch);
  screen_->show(inner, rect);
  ui.embedding = outer;
  if (workspace_->revision() != revision) ui.wakeIn(0);
  context.runs = std::move(inner.runs);
  if (!options.predicting) context.tables = std::move(inner.tables);
  if (!options.predicting) context.undoable = context.sandbox = workspace_;
}

}  // namespace shoal
