#include "app/screens/question/trying.hpp"

#include "app/learn/journal.hpp"
#include "app/model/job.hpp"
#include "app/ui/widgets.hpp"

namespace shoal {

void Trying::offer(Context& context, ui::Transport::Run& transport, Step step, bool isReady) {
  if (!context.ui.embedding.offers("try") || !context.ui.embedding.shows("try")) return;
  transport.canBeTried = isReady;
  transport.tryStep = [this, &context, from = transport.position < transport.last ? step : Step{}] {
    scene_ = context.workspace.document();
    at_ = from;
    attempt_.reset();
    wantsNext_ = true;
  };
}

bool Trying::isActive(const Document& document) {
  if (scene_ && *scene_ != document) scene_.reset();
  return scene_.has_value();
}

void Trying::stop(Context& context) {
  scene_.reset();
  context.ui.focusOn(ui::Transport::tryKey);
}

void Trying::pose(Context& context, const Run& run) {
  wantsNext_ = false;
  goesOn_.reset();
  trial_.reset();
  const auto failure = failureOf([&] { trial_ = run.trialAt(at_); });
  if (!trial_) {
    attempt_.reset();
    context.workspace.tell({failure.value_or("This run has no more steps to work out."), failure.has_value()});
    return stop(context);
  }
  attempt_.emplace(trial_->question);
  context.ui.focusOn(QuestionView::promptKey);
}

void Trying::finish(Context& context, bool inDetail) {
  const std::vector<learn::Answer>& given = attempt_->parts().back().answers;
  const learn::Answer right = trial_->question->solution(given.empty() ? learn::Answer{} : given.back());
  if (trial_->keep) context.workspace.edit([&](Document& document) { trial_->keep(document.settings, right); });
  at_ = trial_->after;
  context.workspace.goTo(inDetail || at_.detail == 0 ? at_ : Step{at_.phase + 1});
  scene_ = context.workspace.document();
  learn::recordAnswer(context.store, trial_->question->topics(), attempt_->firstCredit());
}

void Trying::showOnward(Context& context, Rect& column, const Run& run) {
  ui::Ui& ui = context.ui;
  if (!goesOn_ && run.trialAt && at_ == trial_->after) {
    // A next step that is refused says why when it is asked for.
    goesOn_ = true;
    failureOf([&] { goesOn_ = run.trialAt(at_).has_value(); });
  }
  Rect row = column.cutTop(38, 8);
  const ui::Button next{.label = "Try the next step", .look = ui::Button::Look::primary};
  const bool goesOn = goesOn_.value_or(true);
  if (goesOn) wantsNext_ = ui::button(ui, row.cutLeft(ui::widthOf(ui, next), 8), next) || wantsNext_;
  const ui::Button watch{.label = "Carry on watching",
                         .look = goesOn ? ui::Button::Look::outlined : ui::Button::Look::primary};
  if (row.width < ui::widthOf(ui, watch)) row = column.cutTop(38, 8);
  if (ui::button(ui, row.cutLeft(ui::widthOf(ui, watch)), watch)) stop(context);
}

void Trying::show(Context& context, const Rect& rect, const Run& run) {
  ui::Ui& ui = context.ui;
  // Export would otherwise offer the finished run.
  context.runs.clear();
  if (wantsNext_ && run.trialAt) pose(context, run);
  if (!attempt_) {
    ui.add({ui::Role::status, "Working it out…", rect});
    return;
  }
  const auto above = [&](Rect& column) {
    const ui::Button back{"Back to the run", icon::arrowLeft, false, ui::Button::Look::quiet, "Stop trying (Esc)"};
    Rect row = column.cutTop(30, 8);
    row.x -= 12;
    if (ui::button(ui, row.cutLeft(ui::widthOf(ui, back)), back) || ui.takeKey("Escape")) stop(context);
  };
  const bool changed =
      view_.show(context, rect, *attempt_,
                 {.above = above, .afterwards = [&](Rect& column) { showOnward(context, column, run); }});
  if (changed && scene_ && attempt_->isFinished()) finish(context, run.inDetail);
}

}  // namespace shoal
