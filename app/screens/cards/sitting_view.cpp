#include "app/learn/cards/sitting.hpp"
#include "app/narration/text.hpp"
#include "app/screens/cards/activities.hpp"
#include "app/screens/cards/flip_view.hpp"

namespace shoal::cards {
namespace {

using learn::Rating;

struct RatingWords {
  const char* label;
  const char* key;
  const char* meaning;
};

constexpr std::array<RatingWords, learn::ratings.size()> ratingWords{{{"Again", "1", "I did not know it"},
                                                                      {"Hard", "2", "I got there, with effort"},
                                                                      {"Good", "3", "I knew it"},
                                                                      {"Easy", "4", "I knew it at once"}}};

const RatingWords& wordsFor(Rating rating) { return ratingWords[static_cast<int>(rating)]; }

bool ratingButton(ui::Ui& ui, Rect rect, const RatingWords& words, const std::string& interval, bool isSuggested) {
  const Palette& palette = ui.palette();
  const ui::Response response = ui.add({ui::Role::button, fmt::format("{}, {}", words.label, interval), rect,
                                        words.label, fmt::format("{}. Key {}", words.meaning, words.key)});
  const Colour fill = mix(isSuggested ? palette.accent : palette.card, palette.ink, response.hovered ? 0.07 : 0);
  ui.paint.box(rect, ui::rounding, fill, {isSuggested ? Colour{} : palette.border});
  rect = rect.inset(2, 6);
  ui.paint.textIn(rect.cutTop(22), words.label,
                  {14, isSuggested ? palette.onAccent : palette.ink, true, Align::centre});
  ui.paint.textIn(rect, interval, {12.5, isSuggested ? palette.onAccent : palette.muted, false, Align::centre});
  return response.pressed || ui.takeKey(words.key) || (isSuggested && ui.takeKey("Enter"));
}

class SittingView final : public Activity {
 public:
  explicit SittingView(const std::vector<learn::Card>& cards) : sitting_(cards) {}

  std::optional<std::string> show(Context& context, const Rect& rect) override {
    if (!attempt_ && !flip_) deal(context);
    forecast_.update(context.host, context.store, sitting_.card().id);
    bool leaves = false;
    std::optional<Rating> rating;
    const auto above = [&](Rect& column) {
      leaves = runHeader(context.ui, column, "Stop for now", position(), shareDone());
      savingProblem(context, column);
    };
    const QuestionView::Options options{above, [&](Rect& column) { rating = showRatings(context.ui, column); }};
    if (flip_) {
      flip_->show(context, rect, options);
    } else if (view_.show(context, rect, *attempt_, options) && attempt_->isFinished()) {
      context.ui.focusOn(wordsFor(learn::suggestedRating(*attempt_)).label);
    }
    // An answer counts even if the learner leaves before rating it.
    if (leaves && attempt_ && attempt_->isFinished() && forecast_.isReady()) rating = learn::suggestedRating(*attempt_);
    if (rating) {
      sitting_.rate(context.store, forecast_, *rating,
                    attempt_ ? std::optional(attempt_->firstCredit()) : std::nullopt);
      attempt_.reset();
      flip_.reset();
    }
    return leaves || sitting_.isOver() ? std::optional(outcome()) : std::nullopt;
  }

 private:
  void deal(Context& context) {
    const learn::Card& card = sitting_.card();
    if (card.canBeMarked()) {
      const Seed seed = freshSeed(context.store);
      attempt_.emplace(questionOn(card, seed), learn::Rules{.tries = 1}, seed);
      context.ui.focusOn(QuestionView::promptKey);
    } else {
      flip_.emplace(card);
      if (const auto front = card.side("prompt"); !front.empty()) context.ui.focusOn(text::plain(front.front()));
    }
  }

  std::string position() const {
    if (sitting_.isRepeat()) return fmt::format("Once more: {} to go", sitting_.left());
    return fmt::format("Card {} of {}", sitting_.seen() + 1, sitting_.size());
  }
  double shareDone() const { return 1 - static_cast<double>(sitting_.left()) / sitting_.size(); }

  std::string outcome() const {
    if (sitting_.seen() == 0) return {};
    return fmt::format("You knew {} of {} at the first try.", sitting_.known(), text::count(sitting_.seen(), "card"));
  }

  std::optional<Rating> showRatings(ui::Ui& ui, Rect& column) const {
    if (!forecast_.failure().empty()) ui::problem(ui, column, "This card cannot be scheduled. " + forecast_.failure());
    if (!forecast_.isReady()) return std::nullopt;
    ui::heading(ui, column.cutTop(18, 6),
                ui.environment.coarsePointer ? "How well did you know it?" : "How well did you know it? Keys 1 to 4");
    const Rect row = column.cutTop(52, 8);
    std::optional<Rating> chosen;
    for (const Rating rating : learn::ratings) {
      if (ratingButton(ui, row.column(static_cast<int>(rating), learn::ratings.size(), 8), wordsFor(rating),
                       learn::spanInWords(forecast_.interval(rating)),
                       attempt_ && rating == learn::suggestedRating(*attempt_))) {
        chosen = rating;
      }
    }
    return chosen;
  }

  learn::Sitting sitting_;
  learn::Forecast forecast_;
  /// The present card is one or the other.
  std::optional<learn::Attempt> attempt_;
  std::optional<FlipView> flip_;
  QuestionView view_;
};

}  // namespace

std::unique_ptr<Activity> makeSitting(const std::vector<learn::Card>& cards) {
  return std::make_unique<SittingView>(cards);
}

}  // namespace shoal::cards
