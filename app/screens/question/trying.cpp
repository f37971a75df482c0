#include "app/screens/question/trying.hpp"

#include "app/learn/journal.hpp"
#include "app/model/job.hpp"
#include "app/ui/button_rows.hpp"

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
  if (!goesOn_ && run.trialAt && at_ == trial_->after) {
    // A next step that is refused says why when it is asked for.
    goesOn_ = true;
    failureOf([&] { goesOn_ = run.trialAt(at_).has_value(); });
  }
  using Look = ui::Button::Look;
  const bool goesOn = goesOn_.value_or(true);
  ui::ButtonRows buttons(context.ui, column);
  if (goesOn && buttons.add({.label = "Try the next step", .look = Look::primary})) wantsNext_ = true;
  if (buttons.add({.label = "Carry on watching", .look = goesOn ? Look::outlined : Look::primary})) stop(context);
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
    Rect row = column.cutTop(ui.controlSize(30), 8);
    row.x -= 12;
    if (ui::button(ui, row.cutLeft(ui::widthOf(ui, back)), back) || ui.takeKey("Escape")) stop(context);
  };
  const bool changed =
      view_.show(context, rect, *attempt_,
                 {.above = above, .afterwards = [&](Rect& column) { showOnward(context, column, run); }});
  if (changed && scene_ && attempt_->isFinished()) finish(context, run.inDetail);
}

}  // namespace shoal
