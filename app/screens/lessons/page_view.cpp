#include "app/screens/lessons/page_view.hpp"

#include "app/learn/scene.hpp"
#include "app/narration/text.hpp"
#include "app/screens/question/answer_widgets.hpp"
#include "app/ui/button_rows.hpp"
#include "app/ui/status.hpp"

namespace shoal::course {
namespace {

constexpr learn::Rules predictionRules{.tries = 1, .hints = false};
constexpr const char* noteKey = "lesson note";

/// A task or a verdict, with a tick once it has gone well, and until then with `glyph`.
void showNote(ui::Ui& ui, Rect& column, const std::string& marked, bool wentWell, const char* glyph) {
  ui::statusNote(ui, column, marked, wentWell ? icon::circleCheck : glyph,
                 ui::colourOf(wentWell ? ui::Tone::right : ui::Tone::plain, ui.palette()), noteKey);
}

void showParagraphs(ui::Ui& ui, Rect& column, const std::vector<std::string>& paragraphs) {
  for (const std::string& paragraph : paragraphs) ui::paragraph(ui, column, paragraph, {15, ui.palette().ink}, 10);
}

}  // namespace

PageView::PageView(const learn::LessonPage& page, std::optional<learn::Attempt> earlier, Seed shuffle)
    : page_(page),
      attempt_(std::move(earlier)),
      waiting_(!page.task.empty() || (page.prediction && !attempt_)),
      sandbox_(learn::exhibitFrom(attempt_ ? page.after : page.before)) {
  if (page.prediction && !attempt_) attempt_.emplace(page.prediction, predictionRules, shuffle);
  if (!page.task.empty()) task_.emplace(page);
}

std::string PageView::words() const {
  std::string all = page_.task + (page_.prediction ? page_.prediction->prompt() : "");
  for (const std::string& paragraph : page_.text) all += " " + paragraph;
  for (const std::string& paragraph : page_.outcome) all += waiting_ ? "" : " " + paragraph;
  return text::plain(all);
}

/// A wrong prediction is how one learns, so it is not shown in red.
void PageView::showVerdict(ui::Ui& ui, Rect& column) const {
  const learn::Attempt::Part& part = attempt_->parts().front();
  const bool right = !part.verdicts.empty() && part.verdicts.back().isRight();
  std::string said = page_.prediction->working().front();
  if (!part.verdicts.empty()) {
    const std::string& why = part.verdicts.back().feedback;
    said = fmt::format("{}{}\n{}", text::strong(right ? "Just as you predicted." : "Not quite."),
                       right || why.empty() ? "" : " " + why, said);
  }
  ui::paragraph(ui, column, page_.prediction->prompt(), {14, ui.palette().muted}, 8);
  showNote(ui, column, said, right, icon::lightbulb);
}

void PageView::showWords(Context& context, Rect& column) {
  ui::Ui& ui = context.ui;
  ui::title(ui, column, page_.title, 21, titleKey);
  showParagraphs(ui, column, page_.text);
  column.cutTop(2);
  if (task_) {
    showNote(ui, column, waiting_ ? page_.task : text::strong("Done: ") + page_.task, !waiting_, icon::hand);
  } else if (attempt_ && waiting_) {
    Rect row = column.cutTop(22, 4);
    ui.paint.icon(row.cutLeft(16, 6).centre(), icon::circleQuestionMark, 16, ui.palette().accent);
    ui::label(ui, row, "Predict", {14, ui.palette().accent, true});
    question_.showInColumn(context, column, *attempt_, {});
  } else if (attempt_) {
    showVerdict(ui, column);
  }
}

void PageView::showOutcome(ui::Ui& ui, Rect& column) {
  const ui::Button help{.label = "Do it for me", .icon = icon::play, .look = ui::Button::Look::quiet};
  if (!waiting_) {
    column.cutTop(2);
    showParagraphs(ui, column, page_.outcome);
  } else if (task_) {
    wantsItDone_ = ui::ButtonRows(ui, column, ui.controlSize()).add(help);
  }
}

bool PageView::show(Context& context, const Rect& rect, const std::function<void(Rect&)>& header,
                    const std::function<void(Rect)>& footer) {
  ui::Ui& ui = context.ui;
  const bool predicting = attempt_ && waiting_;
  // The runs on show are of the document as it stands now, whatever the frame does to it.
  const Document shown = sandbox_.workspace().document();
  sandbox_.show(context, rect,
                {.guide =
                     [&](Rect& column) {
                       header(column);
                       showWords(context, column);
                     },
                 .predicting = predicting,
                 .stepping = page_.hasSteps,
                 .narrating = page_.hasNarration,
                 .belowControls = [&](Rect& column) { showOutcome(ui, column); },
                 .footer = footer,
                 .name = page_.title});

  const bool answered = predicting && attempt_->isFinished();
  const bool done =
      waiting_ && task_ && task_->isDone(shown, context.runs.empty() ? nullptr : context.runs.front().partition.get());
  if (answered || std::exchange(wantsItDone_, false)) {
    sandbox_.moveTo(learn::exhibitFrom(page_.after));
    ui.focusOn(noteKey);
    ui.wakeIn(0);
  }
  if (!answered && !done) return false;
  waiting_ = false;
  ui.wakeIn(0);
  // Scrolling while a slider is still held would pull it from under the hand.
  if (!ui.pointer().dragged && !page_.outcome.empty()) ui.reveal(text::plain(page_.outcome.back()));
  return answered;
}

}  // namespace shoal::course
