#include "app/learn/cards/anki.hpp"
#include "app/learn/cards/own_cards.hpp"
#include "app/learn/cards/sitting.hpp"
#include "app/learn/topics.hpp"
#include "app/model/memo.hpp"
#include "app/narration/text.hpp"
#include "app/screens/cards/activities.hpp"
#include "app/screens/cards/card_sections.hpp"

namespace shoal::cards {
namespace {

using learn::Aim;
using Look = ui::Button::Look;

/// The deck as it stands on one day.
struct Shelf {
  explicit Shelf(const Store& store) : deck(learn::wholeDeck(store)) {
    for (const std::string_view scope : {std::string_view(), learn::ownScope})
      piles.try_emplace(scope, deck, store, scope);
    for (const learn::Subject& subject : learn::subjects()) {
      for (const learn::Topic& topic : subject.topics) piles.try_emplace(topic.id, deck, store, topic.id);
    }
  }

  std::vector<learn::Card> deck;
  std::map<std::string_view, learn::Piles> piles;
};

std::string whenNextDue(const Store& store, const learn::Piles& piles) {
  if (piles.later.empty()) return "Cards come back here just before you would forget them.";
  const int days = *learn::dueDayOf(store, piles.later.front()->id) - learn::studyDayNow(store);
  return days == 1 ? "The next comes back tomorrow." : fmt::format("The next comes back in {} days.", days);
}

/// Shows the top of a tile, and returns the row for its buttons.
Rect showOffer(ui::Ui& ui, const Rect& rect, const char* glyph, const std::string& name, const std::string& words) {
  Rect inside = ui::card(ui, rect).inset(0, 6);
  Rect top = inside.cutTop(24, 4);
  ui.paint.icon(top.cutLeft(20, 8).centre(), glyph, 18, ui.palette().accent);
  ui::titleLine(ui, top, name);
  const Rect buttons = inside.cutBottom(ui.controlSize(ui::tallButton));
  ui::paragraph(ui, inside, words, {13, ui.palette().muted});
  return buttons;
}

bool showTopic(ui::Ui& ui, const Rect& rect, const learn::Topic& topic, const learn::Piles& piles) {
  const Palette& palette = ui.palette();
  std::string counts = text::count(piles.size(), "card");
  if (!piles.due.empty()) counts += fmt::format(", {} due", piles.due.size());
  const ui::Response response = ui.add({ui::Role::button, fmt::format("{}: {}", topic.title, counts), rect, topic.id});
  ui.paint.box(rect, 10, palette.card, {response.hovered ? palette.accent : palette.border});
  Rect inside = rect.inset(12, 8);
  ui.paint.textIn(inside.cutTop(22), topic.title,
                  {rect.width < 190 ? 13.0 : 14.0, response.hovered ? palette.accent : palette.ink});
  ui::paintMeter(ui, inside.cutRight(40, 6), static_cast<double>(piles.later.size()) / piles.size(), palette.accent);
  ui.paint.textIn(inside, counts, {12.5, piles.due.empty() ? palette.muted : palette.accent, !piles.due.empty()});
  return response.pressed;
}

class CardsSection final : public Screen {
 public:
  void show(Context& context, const Rect& rect) override {
    if (!std::exchange(begun_, true)) activity_ = resumeSelfTest(context.store);
    if (const auto scope = context.workspace.takeErrand("cards")) {
      activity_.reset();
      if (!scope->empty()) study(context, *scope, Aim::study);
    }
    if (!activity_) {
      page(context, "Deck", rect, widePage, [&](Rect& column) { showHome(context, column); });
    } else if (auto outcome = activity_->show(context, rect)) {
      said_ = std::move(*outcome);
      activity_.reset();
      context.ui.focusOn(statusKey);
      context.ui.wakeIn(0);
    }
  }

 private:
  const Shelf& shelf(const Store& store) {
    return *shelf_.get(store.revision(), learn::studyDayNow(store),
                       [&] { return std::make_unique<const Shelf>(store); });
  }

  void study(Context& context, std::string_view scope, Aim aim) {
    const learn::Piles piles(shelf(context.store).deck, context.store, scope);
    if (const auto cards = learn::cardsFor(piles, aim, freshSeed(context.store)); !cards.empty()) {
      activity_ = makeSitting(cards);
    }
  }

  void showReview(Context& context, const Rect& rect, const learn::Piles& all) {
    const int count = std::min<int>(static_cast<int>(all.due.size()), learn::mostCardsPerSitting);
    const Rect row =
        showOffer(context.ui, rect, icon::clock, "Review",
                  count == 0 ? whenNextDue(context.store, all) : "These are the ones that you are about to forget.");
    const std::string label = count == 0 ? "Nothing is due" : "Review " + text::count(count, "card");
    if (ui::button(context.ui, row, {.label = label, .look = Look::primary, .disabled = count == 0, .key = "review"})) {
      study(context, {}, Aim::review);
    }
  }

  void showLearn(Context& context, const Rect& rect, const learn::Piles& all) {
    const int count = std::min<int>(static_cast<int>(all.fresh.size()), learn::newCardsPerSitting);
    const Rect row = showOffer(context.ui, rect, icon::layers, "Learn",
                               fmt::format("You have met {} of the {} cards. They come in teaching order.",
                                           all.size() - all.fresh.size(), all.size()));
    const std::string label = count == 0 ? "No new cards" : "Learn " + text::count(count, "new card");
    const Look look = all.due.empty() ? Look::primary : Look::outlined;
    if (ui::button(context.ui, row, {.label = label, .look = look, .disabled = count == 0, .key = "learn"})) {
      study(context, {}, Aim::learn);
    }
  }

  void showSelfTest(ui::Ui& ui, const Rect& rect) {
    Rect row = showOffer(ui, rect, icon::listChecks, "Self-test",
                         "Ten questions with no help, and then your marks and the reasons.");
    std::vector<std::string> scopes{"Everything"};
    for (const learn::Subject& subject : learn::subjects()) scopes.push_back(subject.title);
    const Rect start = row.cutRight(82, 6);
    tested_ = ui::dropdown(ui, row, "What to test", scopes, tested_).value_or(tested_);
    if (ui::button(ui, start, {"Test me"}))
      activity_ = makeSelfTest(tested_ == 0 ? "" : learn::subjects()[tested_ - 1].id);
  }

  void showOwn(Context& context, const Rect& rect, const learn::Piles& own) {
    ui::Ui& ui = context.ui;
    Rect row = showOffer(ui, rect, icon::pencil, "My cards",
                         own.size() == 0 ? "Write cards of your own, and they are reviewed with the rest."
                                         : fmt::format("You have written {}.", text::count(own.size(), "card")));
    const Rect second = own.size() > 0 ? row.cutRight(row.width / 2 - 3, 6) : Rect{};
    if (ui::button(ui, row, {.label = own.size() == 0 ? "Write a card" : "Write or edit", .key = "write"})) {
      activity_ = editor_;
      ui.focusOn("Front");
    }
    if (own.size() > 0 && ui::button(ui, second, {"Study mine"})) study(context, learn::ownScope, Aim::study);
  }

  void showOffers(Context& context, Rect& column, const Shelf& held) {
    const int across = column.width >= 1000 ? 4 : column.width >= 520 ? 2 : 1;
    int placed = 0;
    Rect row;
    const auto next = [&] {
      if (placed % across == 0) row = column.cutTop(102 + context.ui.controlSize(ui::tallButton), ui::cardGap);
      return row.column(placed++ % across, across, ui::cardGap);
    };
    const learn::Piles& all = held.piles.at({});
    showReview(context, next(), all);
    showLearn(context, next(), all);
    showSelfTest(context.ui, next());
    showOwn(context, next(), held.piles.at(learn::ownScope));
  }

  void showSubject(Context& context, Rect& column, const learn::Subject& subject, const Shelf& held) {
    constexpr double gap = 8;
    ui::titleLine(context.ui, column.cutTop(26, 6), subject.title, 15);
    const int across = std::max(1, static_cast<int>((column.width + gap) / 180));
    const int columns = std::min(across, 5);
    Rect row;
    for (int index = 0; index < std::ssize(subject.topics); ++index) {
      const learn::Topic& topic = subject.topics[index];
      if (index % columns == 0) row = column.cutTop(58, gap);
      if (showTopic(context.ui, row.column(index % columns, columns, gap), topic, held.piles.at(topic.id))) {
        study(context, topic.id, Aim::study);
      }
    }
    column.cutTop(6);
  }

  void showHome(Context& context, Rect& column) {
    ui::Ui& ui = context.ui;
    const Shelf& held = shelf(context.store);
    const learn::Piles& all = held.piles.at({});
    const auto due = std::ssize(all.due);
    const std::string standing =
        due > 0 ? fmt::format("{} due today.", text::count(due, "card is", "cards are"))
        : all.later.empty()
            ? "Short questions that make the ideas stick. Start with new cards, or choose a topic below."
            : "You are up to date. Learn something new, or choose a topic below.";
    ui::status(ui, column, said_.empty() ? standing : text::strong(said_) + " " + standing, {15, ui.palette().ink}, 12,
               statusKey);
    showOffers(context, column, held);
    column.cutTop(4);
    for (const learn::Subject& subject : learn::subjects()) showSubject(context, column, subject, held);
    column.cutTop(6);
    if (ui::ButtonRows(ui, column).add({"Export for Anki", icon::download})) {
      context.host.notify("saveFile", {{{"name", "Shoal-cards.txt"}}, learn::ankiFile(held.deck)});
      context.workspace.tell({"Saved Shoal-cards.txt. In Anki, choose File, then Import."});
    }
    ui::paragraph(ui, column, "Every written card and your own. Those that need new data each time stay here.",
                  {13, ui.palette().muted});
  }

  Memo<std::unique_ptr<const Shelf>, int, int> shelf_;
  std::shared_ptr<Activity> activity_;
  bool begun_ = false;
  /// Kept, so that leaving it does not lose a card that is half written.
  std::shared_ptr<Activity> editor_ = makeCardEditor();
  std::string said_;
  /// 0 for everything, or else a subject, counted from 1.
  int tested_ = 0;
};

}  // namespace
}  // namespace shoal::cards

std::unique_ptr<shoal::Screen> shoal::makeCardsSection() { return std::make_unique<cards::CardsSection>(); }
