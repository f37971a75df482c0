#include "app/screens/question/question_panel.hpp"

#include "app/learn/scene.hpp"
#include "app/narration/text.hpp"
#include "app/screens/question/answer_controls.hpp"
#include "app/screens/question/exhibit_view.hpp"
#include "app/screens/question/feedback.hpp"
#include "app/ui/button_rows.hpp"
#include "app/ui/paragraph.hpp"
#include "app/ui/status.hpp"
#include "app/ui/widgets.hpp"

namespace shoal::asking {
namespace {

constexpr std::string_view costOfGivingUp =
    "You will see the answer, and can earn no more marks for this step. Press Give up again if you are sure.";

std::vector<Moment> momentsOf(const learn::Attempt& attempt) {
  std::vector<Moment> moments;
  for (int part = 0; part < std::ssize(attempt.parts()); ++part) {
    const auto answers = static_cast<int>(attempt.parts()[part].answers.size());
    for (int given = std::min(1, answers); given <= answers; ++given) moments.push_back({part, given});
  }
  return moments;
}

/// The answer with the mistake; or else the last try at the first step that lost marks, or at the very first.
int openingMoment(const learn::Attempt& attempt, const std::optional<std::string>& mistake) {
  const std::vector<Moment> moments = momentsOf(attempt);
  const auto priority = [&](Moment moment) {
    const auto [part, answers] = moment;
    const std::vector<learn::Verdict>& verdicts = attempt.parts()[part].verdicts;
    const bool sought = answers > 0 && mistake && !verdicts[answers - 1].isRight() &&
                        (mistake->empty() || verdicts[answers - 1].mistake == *mistake);
    return std::tuple(!sought, !sought && std::ranges::any_of(verdicts, &learn::Verdict::isRight), part,
                      sought ? answers : -answers);
  };
  return static_cast<int>(std::ranges::min_element(moments, {}, priority) - moments.begin());
}

bool isSameWork(const learn::Attempt& one, const learn::Attempt& other) {
  return std::ranges::equal(one.parts(), other.parts(), [](const auto& a, const auto& b) {
    return a.question == b.question && a.answers == b.answers;
  });
}

/// Beside the last control if there is room, as every row is taken from a phone's view of the question.
bool buttonAfter(ui::Ui& ui, const Rect& last, Rect& column, const ui::Button& button) {
  const Rect beside{last.right() + 8, last.y, ui::widthOf(ui, button), last.height};
  return beside.right() <= column.right() ? ui::button(ui, beside, button) : ui::ButtonRows(ui, column).add(button);
}

void showHint(ui::Ui& ui, Rect& column, int number, const std::string& hint) {
  const Palette& palette = ui.palette();
  const std::string marked = fmt::format("{} {}", text::strong(fmt::format("Hint {}.", number)), hint);
  const ui::Paragraph lines(ui.paint, marked, {14, palette.ink}, column.width - 52);
  const Rect rect = column.cutTop(lines.height() + 18, 8);
  ui.add({ui::Role::text, text::plain(marked), rect, fmt::format("hint {}", number)});
  ui.paint.box(rect, ui::rounding, palette.highlight);
  ui.paint.icon({rect.x + 21, rect.y + 19}, icon::lightbulb, 17, palette.ink);
  lines.paint(ui.paint, {rect.x + 40, rect.y + 9}, palette);
}

}  // namespace

bool QuestionPanel::update(const learn::Attempt& attempt, const QuestionView::Options& options) {
  if (options.replaying) {
    const bool same = replayed_ && isSameWork(*replayed_, attempt);
    if (same && moment_ == shownMoment_) return false;
    replayed_ = attempt;
    shownMoment_ = moment_ = same ? moment_ : openingMoment(attempt, options.mistake);
    sheet_.emplace(attempt, momentsOf(attempt)[moment_]);
  } else {
    if (sheet_ && !replayed_ && sheet_->reflects(attempt)) return false;
    replayed_.reset();
    sheet_.emplace(attempt);
  }
  objection_.clear();
  ledTo_.clear();
  return true;
}

void QuestionPanel::changed(Frame& frame) {
  sheet_->follow(frame.attempt);
  objection_.clear();
  frame.changed = true;
  ending_ = frame.attempt.isFinished();
  if (!frame.attempt.rules().feedback && frame.attempt.partIsOver() && !frame.attempt.isFinished()) {
    frame.attempt.goOn();
    frame.ui.focusOn(QuestionView::promptKey);
  }
}

/// Enter leads on to a field that is still untouched, and checks once there is none.
void QuestionPanel::enter(Frame& frame) {
  const Draft& draft = sheet_->draft;
  const std::vector<std::string> gaps = draft.untouched();
  const bool typed = draft.form().style == Style::numbers || draft.form().style == Style::places;
  if (typed && draft.obstacle().empty() && !gaps.empty() && std::exchange(ledTo_, gaps.front()) != gaps.front()) {
    frame.ui.focusOn(gaps.front());
  } else if (!sheet_->isUnchanged() || draft.isMistyped()) {
    check(frame);
  }
}

void QuestionPanel::check(Frame& frame) {
  const Draft& draft = sheet_->draft;
  const learn::Answer answer =
      frame.scene ? learn::Answer{.text = learn::sceneJson(*frame.scene).dump()} : draft.answer();
  const bool warned = !objection_.empty() && objection_ != costOfGivingUp && objectedTo_ == draft.answer();
  objectedTo_ = draft.answer();
  objection_ = draft.obstacle();
  // An objection pushes the buttons down.
  frame.ui.reveal(primaryKey);
  if (!objection_.empty()) return;
  if (const auto& given = sheet_->part().answers; !given.empty() && given.back() == answer) {
    objection_ = "That is the answer you gave before. Change something, or take a hint.";
  } else if (std::vector<std::string> gaps = draft.gaps(); !gaps.empty() && !warned) {
    const auto count = std::ssize(gaps);
    gaps.resize(std::min<std::size_t>(gaps.size(), 4));
    objection_ = fmt::format("There is no answer yet for {}. Press again to go on without.", text::list(gaps, count));
  } else {
    frame.attempt.answer(answer);
    if (frame.attempt.partIsOver() && !frame.attempt.isFinished()) frame.ui.focusOn(primaryKey);
    changed(frame);
    // Beside a scene the buttons scroll too, and follow the verdict.
    const char* verdict = frame.scene && !frame.attempt.partIsOver() ? primaryKey : statusKey;
    frame.ui.reveal(sheet_->working.empty() ? verdict : text::plain(sheet_->working.front()));
  }
}

void QuestionPanel::showMoments(Frame& frame, Rect& column) {
  std::vector<std::string> names;
  for (const auto [part, answers] : momentsOf(frame.attempt)) {
    const std::string step = frame.attempt.parts().size() > 1 ? fmt::format("Step {}, try", part + 1) : "Try";
    const auto& verdicts = frame.attempt.parts()[part].verdicts;
    names.push_back(answers == 0
                        ? fmt::format("Step {}: no answer", part + 1)
                        : fmt::format("{} {}: {}", step, answers, text::percent(verdicts[answers - 1].credit)));
  }
  if (names.size() < 2) return;
  Rect row = column.cutTop(frame.ui.controlSize(), 12);
  if (ui::iconButton(frame.ui, row.cutLeft(frame.ui.controlSize(), 4), icon::chevronLeft, "Earlier answer",
                     moment_ == 0)) {
    --moment_;
  }
  const Rect later = row.cutRight(frame.ui.controlSize(), 4);
  moment_ = ui::dropdown(frame.ui, row, "Answer shown", names, moment_).value_or(moment_);
  if (ui::iconButton(frame.ui, later, icon::chevronRight, "Later answer", moment_ + 1 == std::ssize(names))) ++moment_;
}

void QuestionPanel::showQuestion(Frame& frame, Rect& column) {
  ui::Ui& ui = frame.ui;
  const learn::Attempt& attempt = frame.attempt;
  if (frame.options.above) frame.options.above(column);
  if (frame.options.replaying) showMoments(frame, column);
  if (!sheet_->title.empty()) ui::title(ui, column, sheet_->title, 18);
  if (attempt.parts().size() > 1 || (attempt.partIsOver() && !attempt.isFinished())) {
    showSteps(ui, column.cutTop(20, 8), attempt, sheet_->number(), attempt.rules().feedback || frame.options.replaying);
  }
  const ui::Paragraph prompt(ui.paint, sheet_->prompt, {15.5, ui.palette().ink}, column.width);
  const Rect rect = column.cutTop(prompt.height(), 14);
  ui.add({ui::Role::text, text::plain(sheet_->prompt), rect, QuestionView::promptKey});
  prompt.paint(ui.paint, {rect.x, rect.y}, ui.palette());
}

void QuestionPanel::showAnswer(Frame& frame, Rect& column) {
  ui::Ui& ui = frame.ui;
  Sheet& sheet = *sheet_;
  if (sheet.showsSolution()) ui::heading(ui, column.cutTop(18, 6), "The right answer");
  showControls(ui, column, sheet);
  if (!sheet.locked()) ui::paragraph(ui, column, sheet.draft.form().note, {13, ui.palette().muted}, 4);
  column.cutTop(6);
}

void QuestionPanel::showExplanations(Frame& frame, Rect& column) {
  ui::Ui& ui = frame.ui;
  const Sheet& sheet = *sheet_;
  const bool showsHints = !sheet.locked() || frame.options.replaying;
  const int hints = showsHints ? std::min(sheet.part().hintsTaken, static_cast<int>(sheet.hints.size())) : 0;
  for (int hint = 0; hint < hints; ++hint) showHint(ui, column, hint + 1, sheet.hints[hint]);
  if (sheet.working.empty()) return;
  ui::heading(ui, column.cutTop(18, 4), sheet.draft.form().style == Style::choice ? "Why" : "The working");
  for (const std::string& paragraph : sheet.working) ui::paragraph(ui, column, paragraph, {14, ui.palette().ink}, 8);
}

void QuestionPanel::showHelp(Frame& frame, Rect& row) {
  learn::Attempt& attempt = frame.attempt;
  const auto pressed = [&](const ui::Button& button) {
    return ui::button(frame.ui, row.cutLeft(std::min(row.width, ui::widthOf(frame.ui, button) - 4), 6), button);
  };
  const int taken = sheet_->part().hintsTaken;
  if (attempt.rules().hints && !sheet_->hints.empty() &&
      pressed({.label = "Hint", .disabled = taken >= std::ssize(sheet_->hints)})) {
    attempt.takeHint();
    changed(frame);
    frame.ui.focusOn(fmt::format("hint {}", taken + 1));
  }
  const bool worked = sheet_->draft.form().style != Style::choice && sheet_->draft.form().style != Style::words;
  const bool costly = frame.options.graded && attempt.rules().feedback;
  const char* label = !attempt.rules().feedback ? "Skip"
                      : costly                  ? "Give up"
                      : worked && !frame.scene  ? "Show the worked step"
                                                : "Show the answer";
  if (pressed({.label = label, .look = ui::Button::Look::quiet})) {
    if (costly && objection_ != costOfGivingUp) {
      objection_ = costOfGivingUp;
      objectedTo_ = sheet_->draft.answer();
      return;
    }
    attempt.giveUp();
    changed(frame);
    if (sheet_->working.empty()) return;
    ending_ = false;
    frame.ui.focusOn(text::plain(sheet_->working.front()));
  }
}

void QuestionPanel::showButtons(Frame& frame, Rect& column) {
  ui::Ui& ui = frame.ui;
  learn::Attempt& attempt = frame.attempt;
  const auto primary = [&](Rect& row, const char* label) {
    const ui::Button button{.label = label, .look = ui::Button::Look::primary, .key = primaryKey};
    return ui::button(ui, row.cutLeft(std::max(92.0, ui::widthOf(ui, button)), 8), button);
  };
  if (!sheet_->locked()) {
    Rect row = column.cutTop(ui.controlSize(ui::tallButton), 8);
    const bool checked = primary(row, attempt.rules().feedback ? "Check" : "Submit");
    if (row.width < 220) row = column.cutTop(ui.controlSize(ui::tallButton), 8);
    showHelp(frame, row);
    if (checked) check(frame);
    if (frame.takesEnter && ui.takeKey("Enter")) enter(frame);
    return;
  }
  if (frame.options.replaying || attempt.isFinished()) return;
  Rect row = column.cutTop(ui.controlSize(ui::tallButton), 8);
  if (primary(row, "Next step") || (frame.takesEnter && ui.takeKey("Enter"))) {
    attempt.goOn();
    frame.changed = true;
    frame.ui.focusOn(QuestionView::promptKey);
  }
}

void QuestionPanel::showActions(Frame& frame, Rect& column) {
  const Sheet& sheet = *sheet_;
  if (objectedTo_ != sheet.draft.answer()) objection_.clear();
  showFeedback(frame.ui, column,
               !objection_.empty() ? Feedback{objection_ == costOfGivingUp ? "Give up?" : "Not checked.", objection_}
                                   : feedbackOn(sheet, frame.attempt, frame.options.replaying)
                                         .value_or(Feedback{.detail = instructionFor(sheet.draft, frame.hasPicture)}));
  const bool finished = frame.options.replaying || frame.attempt.isFinished();
  const auto before = std::ssize(frame.ui.nodes());
  showButtons(frame, column);
  const auto own = std::ssize(frame.ui.nodes());
  if (finished && frame.options.afterwards) frame.options.afterwards(column);
  if (frame.offersExhibit) {
    const Rect last = std::ssize(frame.ui.nodes()) > before ? frame.ui.nodes().back().rect : column;
    frame.wantsExhibit = buttonAfter(frame.ui, last, column, ExhibitView::button());
  }
  if (!finished || !std::exchange(ending_, false)) return;
  for (const ui::Node& node : frame.ui.nodes() | std::views::drop(own)) {
    if (node.role == ui::Role::button && !node.disabled) return frame.ui.focusOn(node.name);
  }
}

}  // namespace shoal::asking
