#include "app/learn/cards/self_test.hpp"
#include "app/learn/journal.hpp"
#include "app/learn/topics.hpp"
#include "app/model/job.hpp"
#include "app/narration/text.hpp"
#include "app/screens/cards/activities.hpp"
#include "app/screens/question/answer_widgets.hpp"
#include "app/screens/question/question_view.hpp"
#include "app/ui/paragraph.hpp"
#include "engine/core/error.hpp"

namespace shoal::cards {
namespace {

constexpr learn::Rules examRules{.tries = 1, .hints = false, .feedback = false};
/// The test in hand, which a reload brings back.
constexpr const char* testRecord = "practice.test";
constexpr const char* summaryTitle = "Your self-test";

std::string resultKey(int index) { return fmt::format("result {}", index); }

/// True if it is pressed.
bool showResult(ui::Ui& ui, Rect& column, int index, const learn::Card& card, const learn::Attempt& attempt) {
  const Palette& palette = ui.palette();
  const learn::Attempt::Part& part = attempt.parts().front();
  const double credit = attempt.credit();
  const std::string asked = card.isGenerated() ? part.question->title() : text::plain(part.question->prompt());
  std::string outcome = credit >= 1 ? "Right" : credit > 0 ? "Partly right" : part.givenUp ? "Skipped" : "Not right";
  outcome += " · " + learn::findTopic(card.topics.front())->title;
  if (credit < 1 && !part.verdicts.empty() && !part.verdicts.back().mistake.empty()) {
    outcome += fmt::format(" · The trap: “{}”", part.verdicts.back().mistake);
  }
  const ui::Paragraph question(ui.paint, asked, {14, palette.ink}, column.width - 76);
  const ui::Paragraph verdict(ui.paint, outcome, {12.5, palette.muted}, column.width - 76);
  Rect rect = column.cutTop(question.height() + verdict.height() + 20, 6);
  const ui::Response response =
      ui.add({ui::Role::button, fmt::format("Question {}. {}. {}", index + 1, outcome, asked), rect, resultKey(index)});
  ui.paint.box(rect, 10, palette.card, {response.hovered ? palette.accent : palette.border});
  ui::paintTone(ui, rect.cutLeft(44).centre(), credit >= 1 ? ui::Tone::right : ui::Tone::wrong);
  ui.paint.icon(rect.cutRight(32).centre(), icon::chevronRight, 16, palette.muted);
  question.paint(ui.paint, {rect.x, rect.y + 9}, palette);
  verdict.paint(ui.paint, {rect.x, rect.y + 11 + question.height()}, palette);
  return response.pressed;
}

class SelfTestView final : public Activity {
 public:
  explicit SelfTestView(std::string scope) : scope_(std::move(scope)) {}

  std::optional<std::string> show(Context& context, const Rect& rect) override {
    if (revision_) return revision_->show(context, rect);
    if (cards_.empty()) begin(context);
    if (answered_ < std::ssize(cards_)) {
      ask(context, rect);
    } else if (opened_) {
      replay(context, rect);
    } else {
      page(context, "Summary", rect, narrowPage, [&](Rect& column) { showSummary(context, column); });
    }
    if (!leaves_) return std::nullopt;
    context.store.set(testRecord, nullptr);
    return std::string();
  }

  /// Refuses a record that is damaged, or names a card that this release lacks.
  void resume(const Json& record) {
    seed_ = record.at("seed");
    for (const Json& id : record.at("cards")) {
      const auto card = std::ranges::find(learn::builtInCards(), id.get<std::string>(), &learn::Card::id);
      if (card == learn::builtInCards().end() || !card->canBeMarked()) refuse("There is no such card.");
      cards_.push_back(*card);
    }
    for (const Json& work : record.at("work")) {
      const Seed seed = seed_ + answered_;
      attempts_.push_back(learn::Attempt::replayed(questionOn(cards_.at(answered_++), seed), work, examRules, seed));
    }
  }

 private:
  void keep(Store& store) const {
    Json record{{"version", 1}, {"scope", scope_}, {"seed", seed_}};
    for (const learn::Card& card : cards_) record["cards"].push_back(card.id);
    for (const learn::Attempt& attempt : attempts_) record["work"].push_back(attempt.record());
    store.set(testRecord, record);
  }

  void begin(Context& context) {
    seed_ = freshSeed(context.store);
    cards_ = learn::selfTestCards(learn::builtInCards(), scope_, seed_);
    context.store.set(testRecord, nullptr);
    attempts_.clear();
    answered_ = 0;
  }

  void ask(Context& context, const Rect& rect) {
    if (std::ssize(attempts_) == answered_) {
      attempts_.emplace_back(questionOn(cards_[answered_], seed_ + answered_), examRules, seed_ + answered_);
      context.ui.focusOn(QuestionView::promptKey);
    }
    const auto above = [&](Rect& column) {
      leaves_ = runHeader(context.ui, column, "Leave the test",
                          fmt::format("Question {} of {}", answered_ + 1, cards_.size()),
                          answered_ / static_cast<double>(cards_.size()));
    };
    learn::Attempt& attempt = attempts_.back();
    view_.show(context, rect, attempt, {.above = above});
    if (!attempt.isFinished()) return;
    learn::recordAnswer(context.store, cards_[answered_].topics, attempt.credit());
    keep(context.store);
    if (++answered_ == std::ssize(cards_)) context.ui.focusOn(summaryTitle);
    context.ui.wakeIn(0);
  }

  void replay(Context& context, const Rect& rect) {
    bool returns = false;
    const auto above = [&](Rect& column) {
      returns =
          ui::ButtonRows(context.ui, column, context.ui.controlSize()).add({"Back to the summary", icon::arrowLeft});
      column.cutTop(4);
    };
    view_.show(context, rect, attempts_[*opened_], {.above = above, .replaying = true});
    if (!returns) return;
    context.ui.focusOn(resultKey(*opened_));
    opened_.reset();
  }

  void showScore(Context& context, Rect& column) {
    ui::Ui& ui = context.ui;
    std::vector<learn::Card> missed;
    std::vector<std::string> topics;
    for (std::size_t index = 0; index < cards_.size(); ++index) {
      if (attempts_[index].credit() >= 1) continue;
      missed.push_back(cards_[index]);
      const std::string topic = text::strong(learn::findTopic(cards_[index].topics.front())->title);
      if (!std::ranges::contains(topics, topic)) topics.push_back(topic);
    }
    ui::titleLine(ui, column.cutTop(24, 4), summaryTitle);
    ui::status(ui, column, text::strong(fmt::format("{} of {} right", cards_.size() - missed.size(), cards_.size())),
               {28, ui.palette().accent}, 4, statusKey);
    const auto weak = std::ssize(topics);
    topics.resize(std::min<std::size_t>(topics.size(), 4));
    ui::paragraph(ui, column,
                  missed.empty() ? "Every one. Well done!"
                                 : fmt::format("Worth another look: {}. Open any question below to see its reason.",
                                               text::list(topics, weak)),
                  {14, ui.palette().ink}, 14);
    ui::ButtonRows buttons(ui, column);
    if (!missed.empty() && buttons.add({.label = "Study what I missed", .look = ui::Button::Look::primary})) {
      revision_ = makeSitting(missed);
      context.store.set(testRecord, nullptr);
    }
    wantsAnother_ = buttons.add({"Another test", icon::dices});
    leaves_ = buttons.add({"Back to the cards"});
  }

  void showSummary(Context& context, Rect& column) {
    panel(context.ui, column, scoreHeight_, [&](Rect& inside) { showScore(context, inside); });
    for (int index = 0; index < std::ssize(cards_); ++index) {
      if (!showResult(context.ui, column, index, cards_[index], attempts_[index])) continue;
      opened_ = index;
      context.ui.focusOn(QuestionView::promptKey);
    }
    if (wantsAnother_) begin(context);
  }

  std::string scope_;
  Seed seed_ = 0;
  std::vector<learn::Card> cards_;
  std::vector<learn::Attempt> attempts_;
  int answered_ = 0;
  /// The question of the summary that is being looked at again.
  std::optional<int> opened_;
  std::unique_ptr<Activity> revision_;
  QuestionView view_;
  bool leaves_ = false;
  bool wantsAnother_ = false;
  double scoreHeight_ = 0;
};

}  // namespace

std::unique_ptr<Activity> makeSelfTest(std::string scope) { return std::make_unique<SelfTestView>(std::move(scope)); }

std::unique_ptr<Activity> resumeSelfTest(const Store& store) {
  const Json& record = store.get(testRecord);
  std::unique_ptr<SelfTestView> test;
  if (record.is_null()) return nullptr;
  const auto failure = failureOf([&] {
    if (record.at("version") != 1) return;
    test = std::make_unique<SelfTestView>(record.at("scope"));
    test->resume(record);
  });
  return failure ? nullptr : std::move(test);
}

}  // namespace shoal::cards
