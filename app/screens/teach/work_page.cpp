#include <map>

#include "app/learn/paper/course_link.hpp"
#include "app/model/job.hpp"
#include "app/narration/text.hpp"
#include "app/screens/question/question_view.hpp"
#include "app/screens/teach/desk.hpp"
#include "app/screens/teach/hand_in_view.hpp"
#include "app/screens/teach/parts.hpp"
#include "app/screens/teach/words.hpp"
#include "app/ui/dialog.hpp"

namespace shoal::teach {
namespace {

constexpr int handInPage = -1;
/// After this long, whoever comes to the computer may be somebody else.
constexpr double secondsUntilLocked = 30 * 60;

std::string previewName(int number) { return fmt::format("Preview {}", number); }

class WorkPage final : public Screen {
 public:
  /// With no `recordKey` it is a preview.
  WorkPage(Desk& desk, learn::Submission submission, std::string recordKey, learn::CourseLink* course,
           std::optional<int> item)
      : desk_(desk), submission_(std::move(submission)), recordKey_(std::move(recordKey)), course_(course) {
    describe();
    item_ = item.value_or(submission_.isHandedIn() ? handInPage : nextOpen(0));
  }

  void show(Context& context, const Rect& whole) override {
    if (!lastSeen_) save(context.store);
    if (wasLeftAlone(context.store)) {
      context.workspace.tell({"Your work was left for a while, so it has been saved and closed."});
      desk_.back();
      return;
    }
    followStore(context.store);
    Rect rect = whole;
    showTop(context, rect);
    if (item_ == handInPage) {
      ui::centredColumn(context.ui, "Page", rect, 600, [&](Rect& column) { showHandIn(context, column); });
    } else {
      showQuestion(context, rect);
    }
    if (!losing_) return;
    const auto answer = ui::confirm(
        context.ui, "Leave, and lose your work?",
        "This browser is not saving. To keep your answers, hand in and save the result file.", "Leave anyway");
    losing_ = !answer;
    if (answer == true) desk_.back();
  }

 private:
  bool isPreview() const { return recordKey_.empty(); }
  int count() const { return static_cast<int>(standings_.size()); }

  int nextOpen(int from) const {
    for (int step = 0; step < count(); ++step) {
      if (!standings_[(from + step) % count()].finished) return (from + step) % count();
    }
    return handInPage;
  }

  bool wasLeftAlone(const Store& store) {
    const double away = store.clock() - lastSeen_.value_or(store.clock());
    lastSeen_ = store.clock();
    return away > secondsUntilLocked && !isPreview() && !course_ && store.problem().empty();
  }

  void describe() {
    standings_ = standingsOf(submission_.attempts(), submission_.showsMarks());
    who_ = submission_.result().who();
    handIn_.forget();
  }

  void save(Store& store) {
    describe();
    if (isPreview()) return;
    store.set(recordKey_, submission_.record());
    revision_ = store.revision();
    if (!course_) return;
    const int most = submission_.assignment().points();
    const bool scored = most > 0 && (submission_.showsMarks() || submission_.isHandedIn());
    course_->report({scored ? std::optional(submission_.points() / most) : std::nullopt, submission_.isHandedIn(),
                     storedResult(submission_.result())});
  }

  /// The same student may have this open in another tab.
  void followStore(const Store& store) {
    if (isPreview() || std::exchange(revision_, store.revision()) == store.revision()) return;
    if (store.get(recordKey_) == submission_.record() || failureOf([&] { submission_.resume(store.get(recordKey_)); }))
      return;
    views_.clear();
    describe();
  }

  void goTo(ui::Ui& ui, int item) {
    item_ = item;
    ui.focusOn(item == handInPage ? "hand in" : QuestionView::promptKey);
  }

  void leave(const Store& store) {
    losing_ = !isPreview() && !store.problem().empty();
    if (!losing_) desk_.back();
  }

  void showTop(Context& context, Rect& rect) {
    ui::Ui& ui = context.ui;
    const auto done = static_cast<int>(std::ranges::count(standings_, true, &Standing::finished));
    Bar bar{isPreview() ? "Back to the editor" : "", fmt::format("{} · {}", titleOf(submission_.assignment()), who_)};
    if (isPreview()) bar.buttons.push_back({"As another student", icon::dices, false, Look::quiet});
    if (!isPreview() && !course_) bar.buttons.push_back({"Save and leave", icon::logOut, false, Look::quiet});
    bar.buttons.push_back({.label = submission_.isHandedIn() ? "Your result" : "Hand in…",
                           .icon = icon::send,
                           .look = done == count() && item_ != handInPage ? Look::primary : Look::outlined,
                           .key = "to hand in"});
    bar.strip = [&](const Rect& row) { showStrip(ui, row, done); };
    const auto [back, pressed] = showBar(ui, rect, bar);
    if (pressed == std::ssize(bar.buttons) - 1) {
      goTo(ui, handInPage);
    } else if (pressed == 0 && isPreview()) {
      submission_ = learn::Submission(submission_.assignment(), previewName(++previews_));
      views_.clear();
      describe();
    } else if (pressed == 0 || back) {
      leave(context.store);
    }
  }

  void showStrip(ui::Ui& ui, Rect row, int done) {
    const bool wide = row.width >= 700;
    if (wide) ui::progressBar(ui, row.cutRight(120, 10), "Questions done", static_cast<double>(done) / count());
    const Rect tally = row.cutRight(wide ? 96 : 42, 6);
    const std::string words = fmt::format("{} of {} done", done, count());
    ui.add({ui::Role::text, words, tally});
    ui.paint.textIn(tally, wide ? words : fmt::format("{}/{}", done, count()),
                    {13, ui.palette().muted, false, Align::right});
    if (const auto chosen = questionStrip(ui, row, standings_, item_)) goTo(ui, *chosen);
  }

  void showProblems(Context& context, Rect& column) const {
    if (course_) ui::problem(context.ui, column, course_->problem());
    if (!course_ && !isPreview()) ui::problem(context.ui, column, context.store.problem());
  }

  void showHandIn(Context& context, Rect& column) {
    using Pressed = HandInView::Pressed;
    showProblems(context, column);
    const Pressed pressed = handIn_.show(context, column, submission_, standings_, isPreview());
    if (pressed == Pressed::leave) leave(context.store);
    if (pressed != Pressed::handIn && pressed != Pressed::reopen) return;
    if (pressed == Pressed::handIn) submission_.handIn(context.store.clock());
    if (pressed == Pressed::reopen) submission_.reopen();
    save(context.store);
    goTo(context.ui, submission_.isHandedIn() ? handInPage : std::max(0, nextOpen(0)));
  }

  void showQuestion(Context& context, const Rect& rect) {
    ui::Ui& ui = context.ui;
    const int item = item_;
    // Where work can be taken up again, the answers to what is still open must stay hidden.
    const bool reviewing =
        submission_.isHandedIn() && submission_.showsMarks() && (standings_[item].finished || !submission_.canReopen());
    if (submission_.isHandedIn() && !reviewing) {
      ui::centredColumn(ui, "Page", rect, 600, [&](Rect& column) {
        ui::status(
            ui, column,
            submission_.canReopen()
                ? "You have handed in. To go on with this question, open “Your result” and go back to your answers."
                : "You have handed in, so your answers can no longer be changed.",
            bodyStyle(ui));
      });
      return;
    }
    bool goesOn = false;
    bool answersAgain = false;
    const auto above = [&](Rect& column) {
      showProblems(context, column);
      // A course site leads straight here, past the page that says these.
      if (course_ && item == 0 && !reviewing) {
        plainLines(ui, column, submission_.assignment().instructions);
        ui::note(ui, column, rulesInWords(submission_.assignment()), 14);
      }
      ui::heading(ui, column.cutTop(18, 4),
                  fmt::format("Question {} of {} · {}", item + 1, count(),
                              text::count(submission_.assignment().items[item].points, "point")));
    };
    const int next = reviewing ? (item + 1 < count() ? item + 1 : handInPage) : nextOpen(item + 1);
    const auto afterwards = [&](Rect& column) {
      const char* last = reviewing ? "Back to your result" : "Go on to hand in";
      ui::ButtonRows buttons(ui, column);
      goesOn = buttons.add({next == handInPage ? last : "Next question", icon::arrowRight, false, Look::primary});
      answersAgain = submission_.canAnswerAgain(item) && buttons.add({"Change my answer", icon::pencil});
    };
    // Each question has its own view, so that what is half entered survives a look at another.
    const bool changed =
        views_[item].show(context, rect, submission_.attempts()[item],
                          {.above = above, .afterwards = afterwards, .replaying = reviewing, .graded = true});
    if (answersAgain) submission_.answerAgain(item);
    if (changed || answersAgain) save(context.store);
    if (goesOn || answersAgain) goTo(ui, goesOn ? next : item);
  }

  Desk& desk_;
  learn::Submission submission_;
  std::string recordKey_;
  learn::CourseLink* course_;
  int item_ = 0;
  int previews_ = 1;
  int revision_ = -1;
  std::optional<double> lastSeen_;
  /// Whether the student is being asked about leaving work that is not saved.
  bool losing_ = false;
  std::string who_;
  std::vector<Standing> standings_;
  std::map<int, QuestionView> views_;
  HandInView handIn_;
};

}  // namespace

std::shared_ptr<Screen> makeWorkPage(Desk& desk, learn::Submission submission, std::string recordKey,
                                     learn::CourseLink* course) {
  return std::make_shared<WorkPage>(desk, std::move(submission), std::move(recordKey), course, std::nullopt);
}

std::shared_ptr<Screen> makePreviewPage(Desk& desk, const learn::Assignment& assignment, int item) {
  return std::make_shared<WorkPage>(desk, learn::Submission(assignment, previewName(1)), "", nullptr, item);
}

}  // namespace shoal::teach
