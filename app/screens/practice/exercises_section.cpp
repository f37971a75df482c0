#include "app/screens/practice/exercises_section.hpp"

#include "app/learn/exercises/exercises.hpp"
#include "app/learn/journal.hpp"
#include "app/learn/topics.hpp"
#include "app/model/job.hpp"
#include "app/screens/cards/card_parts.hpp"
#include "app/screens/question/question_view.hpp"
#include "app/ui/button_rows.hpp"
#include "app/ui/gallery.hpp"
#include "app/ui/status.hpp"
#include "engine/core/error.hpp"
#include "engine/data/expression.hpp"

namespace shoal {
namespace {

constexpr int mostExerciseNumber = 999'999;
/// Numbers that Shoal draws are short enough to read out to a class.
constexpr int mostDrawnNumber = 9'999;

/// The exercise in hand, which a reload brings back.
constexpr const char* exerciseRecord = "practice.exercise";

/// The three things that make an exercise the same for everyone.
struct ExerciseChoice {
  const learn::ExerciseKind* kind = nullptr;
  int level = 1;
  Seed number = 1;

  bool operator==(const ExerciseChoice&) const = default;
};

/// By its key, or else the first that is listed under a topic, or else the first that touches on it.
const learn::ExerciseKind* kindFor(const std::string& subject) {
  const learn::ExerciseKind* touching = nullptr;
  for (const learn::ExerciseKind& kind : learn::exerciseKinds()) {
    if (kind.key == subject) return &kind;
    const bool better = !touching || (touching->topics.front() != subject && kind.topics.front() == subject);
    if (better && std::ranges::contains(kind.topics, subject)) touching = &kind;
  }
  return touching;
}

class ExercisesSection final : public Screen {
 public:
  void show(Context& context, const Rect& rect) override {
    if (const auto subject = context.workspace.takeErrand("exercise")) start(context, kindFor(*subject));
    if (!begun_ && wanted_ == ExerciseChoice()) restore(context.store.get(exerciseRecord));
    if (wanted_ != inHand_) open(context);
    if (attempt_) {
      showExercise(context, rect);
    } else {
      showList(context, rect);
    }
    if (wanted_ != inHand_) context.ui.wakeIn(0);
  }

 private:
  void start(const Context& context, const learn::ExerciseKind* kind) {
    const Seed drawn = 1 + Random(cards::freshSeed(context.store)).below(mostDrawnNumber - 1);
    wanted_.kind = kind;
    wanted_.number = drawn < inHand_.number ? drawn : drawn + 1;
    if (kind) context.ui.focusOn(QuestionView::promptKey);
  }

  static learn::SharedQuestion questionOf(const ExerciseChoice& choice) {
    return learn::exerciseFrom(learn::generateExercise(choice.kind->key, choice.level, choice.number));
  }

  /// A record that this release cannot use is passed over.
  void restore(const Json& record) {
    if (record.is_null()) return;
    begun_ = true;
    failureOf([&] {
      if (record.at("version") != 1) return;
      const int level = std::clamp(record.at("level").get<int>(), 1, learn::exerciseLevels);
      const ExerciseChoice kept{kindFor(record.at("kind")), level, record.at("number")};
      if (kept.kind) attempt_ = learn::Attempt::replayed(questionOf(kept), record.at("work"), {}, kept.number);
      wanted_ = inHand_ = kept;
    });
  }

  void keep(Store& store) {
    begun_ = true;
    store.set(exerciseRecord, {{"version", 1},
                               {"kind", inHand_.kind ? inHand_.kind->key : ""},
                               {"level", inHand_.level},
                               {"number", inHand_.number},
                               {"work", attempt_ ? attempt_->record() : Json()}});
  }

  void open(Context& context) {
    const auto failure = failureOf([&] {
      if (!wanted_.kind) return attempt_.reset();
      attempt_ = learn::Attempt(questionOf(wanted_), {}, wanted_.number);
    });
    if (failure) {
      context.workspace.tell({*failure, true});
      wanted_ = inHand_;
    }
    if (!wanted_.kind && inHand_.kind) context.ui.focusOn(std::string(inHand_.kind->key));
    inHand_ = wanted_;
    keep(context.store);
  }

  void showLevels(ui::Ui& ui, const Rect& rect) {
    ui::Options levels;
    for (const auto& [name, hint] : learn::levelWords) levels.push_back({name, hint});
    if (const auto level = ui::segmented(ui, rect, "Level", levels, wanted_.level - 1)) wanted_.level = *level + 1;
  }

  void showKinds(Context& context, Rect& column, const learn::Subject& subject) {
    std::vector<const learn::ExerciseKind*> listed;
    std::vector<ui::GalleryCard> tiles;
    for (const learn::ExerciseKind& kind : learn::exerciseKinds()) {
      if (learn::subjectOf(kind.topics.front()) != &subject) continue;
      listed.push_back(&kind);
      tiles.push_back({std::string(kind.title), std::string(kind.summary), std::string(kind.key),
                       kind.isWholeRun ? "Whole run" : ""});
    }
    if (const auto pressed = ui::gallery(context.ui, column, subject.title, tiles)) start(context, listed[*pressed]);
  }

  void showList(Context& context, const Rect& rect) {
    ui::Ui& ui = context.ui;
    cards::page(context, "Kinds of exercise", rect, cards::widePage, [&](Rect& column) {
      Rect top = column;
      const Rect levels = column.width < 640 ? Rect{} : top.cutRight(240, 24).cutTop(ui.controlSize());
      ui::status(ui, top, "Be the algorithm. Each exercise is new every time, and small enough to work on paper.",
                 {15, ui.palette().ink}, 12);
      column.cutTop(top.y - column.y);
      showLevels(ui, levels.width > 0 ? levels : column.cutTop(ui.controlSize(), 12));
      for (const learn::Subject& subject : learn::subjects()) showKinds(context, column, subject);
    });
  }

  void showChoice(Context& context, Rect& column) {
    ui::Ui& ui = context.ui;
    Rect row = column.cutTop(ui.controlSize(ui::compactControl), 14);
    row.x -= 6;
    row.width += 6;
    if (ui::iconButton(ui, row.cutLeft(row.height, 4), icon::arrowLeft, "All exercises")) wanted_.kind = nullptr;
    showLevels(ui, row.cutLeft(std::min(200.0, row.width - 104), 8));
    const Rect field = row.cutRight(68, 5);
    ui.paint.textIn(row, "No.", {13, ui.palette().muted, false, Align::right});
    if (const auto typed = ui::field(ui, field, "Exercise number", std::to_string(inHand_.number),
                                     "The same kind, level and number give everyone the same exercise")) {
      const std::optional<int> number = wholeNumberIn(*typed, 0, mostExerciseNumber);
      if (number) {
        wanted_.number = *number;
      } else {
        context.workspace.tell(
            {fmt::format("An exercise's number is a whole number from 0 to {}.", mostExerciseNumber), true});
      }
    }
  }

  void showOnward(Context& context, Rect& column) {
    ui::ButtonRows buttons(context.ui, column);
    if (buttons.add({"Another one", icon::dices, false, ui::Button::Look::primary})) start(context, inHand_.kind);
    if (inHand_.level < learn::exerciseLevels && attempt_->firstCredit() >= 1 && buttons.add({"A harder one"})) {
      start(context, inHand_.kind);
      ++wanted_.level;
    }
  }

  void showExercise(Context& context, const Rect& rect) {
    const bool hadMark = learn::hasMark(*attempt_);
    const bool changed = view_.show(context, rect, *attempt_,
                                    {.above = [&](Rect& column) { showChoice(context, column); },
                                     .afterwards = [&](Rect& column) { showOnward(context, column); }});
    if (!changed) return;
    keep(context.store);
    if (!hadMark && learn::hasMark(*attempt_)) {
      learn::recordAnswer(context.store, inHand_.kind->topics, attempt_->firstCredit());
    }
  }

  ExerciseChoice wanted_;
  ExerciseChoice inHand_;
  std::optional<learn::Attempt> attempt_;
  QuestionView view_;
  /// Until then it waits for the store, which answers a moment after the page opens.
  bool begun_ = false;
};

}  // namespace

std::unique_ptr<Screen> makeExercisesSection() { return std::make_unique<ExercisesSection>(); }

}  // namespace shoal
