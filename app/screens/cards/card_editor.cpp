#include "app/learn/cards/own_cards.hpp"
#include "app/learn/stars.hpp"
#include "app/learn/topics.hpp"
#include "app/model/files/names.hpp"
#include "app/model/job.hpp"
#include "app/model/memo.hpp"
#include "app/narration/text.hpp"
#include "app/screens/cards/activities.hpp"
#include "app/ui/dialog.hpp"

namespace shoal::cards {
namespace {

constexpr int cardsListedAtOnce = 30;

std::string captionOf(const std::string& side) { return asName(learn::plainFromStars(side)); }

void showTopicMenu(ui::Ui& ui, const Rect& rect, std::string& chosen) {
  std::vector<std::string> ids{""};
  std::vector<std::string> labels{"No topic"};
  for (const learn::Subject& subject : learn::subjects()) {
    for (const learn::Topic& topic : subject.topics) {
      ids.push_back(topic.id);
      labels.push_back(fmt::format("{}: {}", subject.title, topic.title));
    }
  }
  const auto place = static_cast<int>((std::ranges::find(ids, chosen) - ids.begin()) % std::ssize(ids));
  if (const auto picked = ui::dropdown(ui, rect, "Topic", labels, place, "Your answers count towards it in Progress")) {
    chosen = ids[*picked];
  }
}

class CardEditor final : public Activity {
 public:
  std::optional<std::string> show(Context& context, const Rect& rect) override {
    ui::Ui& ui = context.ui;
    bool leaves = false;
    page(context, "My cards", rect, narrowPage, [&](Rect& column) {
      Rect top = column.cutTop(ui.controlSize(), 10);
      leaves = ui::iconButton(ui, top.cutLeft(ui.controlSize(), 6), icon::arrowLeft, "Back to the cards");
      ui::titleLine(ui, top, "My cards", 18);
      panel(ui, column, formHeight_, [&](Rect& inside) { showForm(context, inside); });
      showList(context, column);
    });
    if (doomed_) askToDelete(context);
    if (!leaves) return std::nullopt;
    said_.clear();
    return std::string();
  }

 private:
  bool hasUnsavedWords() const { return draft_.front != opened_.front || draft_.back != opened_.back; }

  void open(ui::Ui& ui, const learn::OwnCard& card, std::string said = {}) {
    draft_ = opened_ = card;
    said_ = std::move(said);
    problem_.clear();
    ui.focusOn("Front");
  }

  void showForm(Context& context, Rect& column) {
    ui::Ui& ui = context.ui;
    const bool isNew = draft_.id.empty();
    const auto side = [&](const char* name, const char* heading, const char* example, std::string& words) {
      ui::heading(ui, column.cutTop(18, 4), heading);
      ui::entry(ui, column.cutTop(72, 10), {.name = name, .placeholder = example, .prose = true}, words);
    };
    ui::titleLine(ui, column.cutTop(22, 8), isNew ? "Write a card" : "Edit this card", 15);
    side("Front", "Front: the question", "Why do we square the distances?", draft_.front);
    side("Back", "Back: the answer", "In your own words", draft_.back);
    showTopicMenu(ui, column.cutTop(ui.controlSize(), 10), draft_.topic);
    ui::note(ui, column,
             "Put **two stars** round words to make them bold. Put ___ in the front, and you will be asked to type "
             "the answer; each line of the back is then a right one.",
             12);
    ui::problem(ui, column, problem_);
    ui::ButtonRows buttons(ui, column);
    if (buttons.add(
            {.label = isNew ? "Add the card" : "Save the card", .look = ui::Button::Look::primary, .key = "save"})) {
      problem_ = failureOf([&] { learn::saveOwnCard(context.store, draft_); }).value_or("");
      if (problem_.empty()) open(ui, {.topic = draft_.topic}, isNew ? "Card added. " : "Card saved. ");
    }
    if ((!isNew || hasUnsavedWords()) && buttons.add({isNew ? "Clear" : "Cancel"})) open(ui, {});
  }

  void showList(Context& context, Rect& column) {
    ui::Ui& ui = context.ui;
    const auto& all = cards_.get(context.store.revision(), [&] { return learn::ownCards(context.store); });
    const auto count = static_cast<int>(all.size());
    ui::status(ui, column,
               said_ + (count == 0 ? "You have no cards of your own yet. Writing one is a fine way to learn."
                                   : fmt::format("You have {} of your own.", text::count(count, "card"))),
               {14, ui.palette().muted}, 8, statusKey);
    for (int index = count - 1; index >= std::max(0, count - listed_); --index)
      showCard(ui, column, all[index], index + 1);
    if (count > listed_ && ui::ButtonRows(ui, column).add({"Show older cards"})) listed_ += cardsListedAtOnce;
  }

  void showCard(ui::Ui& ui, Rect& column, const learn::OwnCard& card, int number) {
    Rect row = ui::card(ui, column.cutTop(58, 6));
    const Rect erase = row.cutRight(ui.controlSize()).withHeight(ui.controlSize());
    const Rect edit = row.cutRight(ui.controlSize(), 6).withHeight(ui.controlSize());
    ui::label(ui, row.cutTop(22), captionOf(card.front), {14, ui.palette().ink, true});
    ui::label(ui, row, captionOf(card.back), {13, ui.palette().muted});
    if (ui::iconButton(ui, edit, icon::pencil, fmt::format("Edit card {}", number))) {
      if (hasUnsavedWords()) {
        problem_ = "First save what you have written here, or give it up.";
        ui.focusOn("save");
      } else {
        open(ui, card);
      }
    }
    if (ui::iconButton(ui, erase, icon::trash2, fmt::format("Delete card {}", number))) doomed_ = card;
  }

  void askToDelete(Context& context) {
    const auto answer = ui::confirm(context.ui, "Delete this card?", captionOf(doomed_->front), "Delete");
    if (answer == true) {
      learn::deleteOwnCard(context.store, doomed_->id);
      if (draft_.id == doomed_->id) draft_ = opened_ = {};
      said_ = "Card deleted. ";
    }
    if (answer) doomed_.reset();
  }

  learn::OwnCard draft_;
  /// The draft as it was before any typing.
  learn::OwnCard opened_;
  std::optional<learn::OwnCard> doomed_;
  Memo<std::vector<learn::OwnCard>, int> cards_;
  std::string said_;
  std::string problem_;
  int listed_ = cardsListedAtOnce;
  double formHeight_ = 0;
};

}  // namespace

std::unique_ptr<Activity> makeCardEditor() { return std::make_unique<CardEditor>(); }

}  // namespace shoal::cards
