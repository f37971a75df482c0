#include "app/screens/lessons/lesson_player.hpp"

#include "app/learn/exercises/exercises.hpp"
#include "app/learn/journal.hpp"
#include "app/learn/lessons/progress.hpp"
#include "app/narration/text.hpp"
#include "app/screens/guided_layout.hpp"
#include "app/screens/question/answer_widgets.hpp"
#include "app/ui/button_rows.hpp"
#include "app/ui/status.hpp"

namespace shoal::course {

using Look = ui::Button::Look;

LessonPlayer::LessonPlayer(Context& context, const learn::Lesson& lesson, int place)
    : lesson_(lesson), random_(static_cast<Seed>(std::fmod(context.store.clock(), 1e9))) {
  goTo(context, place);
}

void LessonPlayer::dealExercise() {
  const Seed seed = random_.below(1'000'000'000);
  exercise_.emplace(learn::exerciseFrom(learn::generateExercise(lesson_.exerciseKind, lesson_.exerciseLevel, seed)),
                    learn::Rules{}, seed);
}

void LessonPlayer::goTo(Context& context, int place) {
  wantedPlace_ = place_ = place;
  learn::recordProgress(context.store, lesson_, place);
  page_.reset();
  if (place < lesson_.exercisePlace()) {
    const auto earlier = predictions_.find(place);
    page_.emplace(lesson_.pages[place], earlier == predictions_.end() ? std::nullopt : std::optional(earlier->second),
                  random_.below(1'000'000'000));
  }
  if (place == lesson_.exercisePlace() && !exercise_) dealExercise();
  context.ui.wakeIn(0);
}

void LessonPlayer::showHeader(ui::Ui& ui, Rect& column) const {
  const Palette& palette = ui.palette();
  const int pages = lesson_.recapPlace();
  const std::string place = place_ < pages ? fmt::format("{} of {}", place_ + 1, pages) : "Finished";
  const TextStyle quiet{12, palette.muted};
  Rect row = column.cutTop(18, 6);
  ui.add({ui::Role::status, fmt::format("{}, {}{}", lesson_.title, place_ < pages ? "page " : "", place), row});
  ui.paint.textIn(row.cutRight(ui.paint.textWidth(place, quiet) + 1, 8), place, quiet);
  ui.paint.textIn(row, numberedTitle(lesson_), {12, palette.muted, true});
  const Rect bar = column.cutTop(4, 14);
  for (int page = 0; page < pages; ++page) {
    ui.paint.box(bar.column(page, pages, 3), 2, page <= place_ ? palette.accent : palette.border);
  }
}

void LessonPlayer::showButtons(Context& context, Rect row) {
  ui::Ui& ui = context.ui;
  row.width = std::min(row.width, ui.window().width < 560 ? row.width : 347);
  if (ui::iconButton(ui, row.cutLeft(row.height, 2), icon::listChecks, "All lessons")) wantedLesson_ = nullptr;
  if (ui::iconButton(ui, row.cutLeft(row.height, 8), icon::bookOpen, "Glossary")) {
    glossary_.open(ui, page_ ? page_->words() : "");
  }
  if (ui::button(ui, row.cutLeft(92, 8), {.label = "Previous", .disabled = place_ == 0})) wantedPlace_ = place_ - 1;
  if (place_ == lesson_.recapPlace()) return;
  const bool waiting = page_ ? page_->isWaiting() : !exercise_->isFinished();
  if (ui::button(ui, row, {.label = "Continue", .look = waiting ? Look::outlined : Look::primary})) {
    wantedPlace_ = place_ + 1;
  }
}

void LessonPlayer::showExercise(Context& context, const Rect& rect) {
  ui::Ui& ui = context.ui;
  const auto above = [&](Rect& column) {
    showHeader(ui, column);
    ui::heading(ui, column.cutTop(18, 2), "Your turn");
  };
  const auto afterwards = [&](Rect& column) {
    wantsAnother_ = ui::ButtonRows(ui, column).add({"Try another", icon::dices});
  };
  const bool hadMark = learn::hasMark(*exercise_);
  exerciseView_.show(context, rect, *exercise_, {above, afterwards});
  if (!hadMark && learn::hasMark(*exercise_)) {
    learn::recordAnswer(context.store, exercise_->parts().front().question->topics(), exercise_->firstCredit());
  }
  if (std::exchange(wantsAnother_, false)) {
    dealExercise();
    ui.focusOn(QuestionView::promptKey);
  }
}

void LessonPlayer::showWaysOn(Context& context, Rect& column) {
  ui::Ui& ui = context.ui;
  ui::heading(ui, column.cutTop(20, 6), "What next?");
  if (const learn::Lesson* next = learn::lessonToDoNext(context.store)) {
    const ui::Button onward{"Next: " + next->title, icon::arrowRight, false, Look::primary};
    if (ui::button(ui, column.cutTop(ui.controlSize(42), 8), onward)) wantedLesson_ = next;
  }
  const bool stacked = column.width < 440;
  const Rect both = column.cutTop((stacked ? 2 : 1) * (ui.controlSize(ui::tallButton) + 8) - 8, 8);
  const auto offer = [&](int index, const ui::Button& button, const char* errand) {
    if (ui::button(ui, stacked ? both.row(index, 2, 8) : both.column(index, 2, 8), button)) {
      context.workspace.sendTo("practice", {errand, lesson_.topics.front()});
    }
  };
  offer(0, {"Study the cards", icon::layers}, "cards");
  offer(1, {"Do more exercises", icon::pencil}, "exercise");
}

void LessonPlayer::showRecap(Context& context, Rect& column) {
  ui::Ui& ui = context.ui;
  showHeader(ui, column);
  ui::title(ui, column, "What you now know", 24, titleKey);
  column.cutTop(8);
  for (const std::string& line : lesson_.recap) {
    Rect words = column;
    ui.paint.icon(words.cutLeft(20, 10).cutTop(23).centre(), icon::circleCheck, 19,
                  ui::colourOf(ui::Tone::right, ui.palette()));
    ui::paragraph(ui, words, line, {16, ui.palette().ink}, 12);
    column.cutTop(words.y - column.y);
  }
  column.cutTop(14);
  showWaysOn(context, column);
}

const learn::Lesson* LessonPlayer::show(Context& context, const Rect& rect) {
  ui::Ui& ui = context.ui;
  const auto buttons = [&](Rect row) { showButtons(context, row); };
  Rect body = rect;
  const Rect bar = body.cutBottom(footerHeight);
  if (page_) {
    const auto header = [&](Rect& column) { showHeader(ui, column); };
    // A prediction comes before the teaching, so the journal does not hold it against the learner.
    if (page_->show(context, rect, header, buttons)) predictions_.emplace(place_, *page_->attempt());
  } else if (place_ == lesson_.exercisePlace()) {
    showExercise(context, body);
  } else {
    ui.paint.box(body, 0, ui.palette().card);
    ui.scroll("Recap", body, [&](Rect& column) {
      column = column.inset(std::max(18.0, (body.width - 580) / 2), std::clamp(body.width * 0.04, 14.0, 56.0));
      showRecap(context, column);
    });
  }
  if (!page_) showFooter(ui, bar, buttons);
  glossary_.show(ui);
  if (wantedPlace_ != place_) {
    goTo(context, wantedPlace_);
    ui.focusOn(place_ == lesson_.exercisePlace() ? QuestionView::promptKey : titleKey);
  }
  return wantedLesson_;
}

}  // namespace shoal::course
