#include "app/screens/challenges/challenges_section.hpp"

#include <deque>

#include "app/figures/scatter.hpp"
#include "app/learn/challenges/challenges.hpp"
#include "app/learn/journal.hpp"
#include "app/learn/topics.hpp"
#include "app/screens/cards/card_parts.hpp"
#include "app/screens/question/question_view.hpp"
#include "app/ui/button_rows.hpp"
#include "app/ui/gallery.hpp"
#include "app/ui/plot.hpp"
#include "app/ui/status.hpp"

namespace shoal {
namespace {

/// A challenge, and what the learner has made of it during this visit.
struct ChallengeDesk {
  explicit ChallengeDesk(const Json& stored)
      : key(stored["key"]), summary(learn::challengeSummary(stored)), question(learn::challengeFrom(stored)) {}

  std::string activity() const { return "challenge." + key; }
  bool isSolved(const Store& store) const { return !learn::placeIn(store, activity()).is_null(); }

  const Figure* picture(const Palette& palette) {
    const ui::SharedFigure& figure = thumbnail_.get(palette.isDark, [&] {
      const Document start = question->exhibit()->document;
      const Points& points = start.data->points;
      std::vector<Vec> positions;
      for (int row = 0; row < points.size() && start.screen != "liquid"; ++row) {
        positions.push_back({points[row][0], points[row][1]});
      }
      return positions.empty() ? Figure{} : thumbnail(positions, {{palette.accent}});
    });
    return figure->items.empty() ? nullptr : figure.get();
  }

  std::string key;
  std::string summary;
  learn::SharedQuestion question;
  learn::Attempt attempt{question};
  QuestionView view;

 private:
  ui::FigureMemo<bool> thumbnail_;
};

class ChallengesSection final : public Screen {
 public:
  ChallengesSection() {
    for (const Json& stored : learn::challenges()) desks_.emplace_back(stored);
  }

  void show(Context& context, const Rect& rect) override {
    if (const auto key = context.workspace.takeErrand("challenge")) {
      const auto found = std::ranges::find(desks_, *key, &ChallengeDesk::key);
      open(context, found == desks_.end() ? nullptr : &*found);
    }
    if (std::exchange(restarting_, false)) inHand_->attempt = learn::Attempt(inHand_->question);
    if (inHand_) {
      showChallenge(context, rect, *inHand_);
    } else {
      cards::page(context, "Challenges", rect, cards::widePage, [&](Rect& column) { showList(context, column); });
    }
  }

 private:
  void open(const Context& context, ChallengeDesk* desk) {
    if (desk || inHand_) context.ui.focusOn(desk ? QuestionView::promptKey : inHand_->key);
    inHand_ = desk;
  }

  void showList(Context& context, Rect& column) {
    ui::Ui& ui = context.ui;
    const auto solved = std::ranges::count_if(desks_, [&](const auto& desk) { return desk.isSolved(context.store); });
    const std::string lead = fmt::format(
        "Bend an algorithm to your will. Each goal has many solutions, and Shoal runs yours to check it. "
        "You have solved {} of {}.",
        solved, desks_.size());
    ui::status(ui, column, lead, {15, ui.palette().ink}, 12, cards::statusKey);

    for (const learn::Subject& subject : learn::subjects()) {
      std::vector<ChallengeDesk*> listed;
      std::vector<ui::GalleryCard> tiles;
      for (ChallengeDesk& desk : desks_) {
        if (learn::subjectOf(desk.question->topics().front()) != &subject) continue;
        const Figure* picture = desk.picture(ui.palette());
        listed.push_back(&desk);
        tiles.push_back({desk.question->title(), desk.summary, desk.key, desk.isSolved(context.store) ? "Solved" : "",
                         picture, picture ? nullptr : icon::target});
      }
      if (const auto pressed = ui::gallery(ui, column, subject.title, tiles)) open(context, listed[*pressed]);
    }
  }

  void showWaysOut(Context& context, Rect& column) {
    Rect row = column.cutTop(context.ui.controlSize(ui::compactControl), 10).inset(-6, 0);
    const ui::Button back{"All challenges", icon::arrowLeft, false, ui::Button::Look::quiet};
    const ui::Button again{"Start again", icon::rotateCcw, false, ui::Button::Look::quiet};
    if (ui::button(context.ui, row.cutLeft(ui::widthOf(context.ui, back)), back)) open(context, nullptr);
    restarting_ = ui::button(context.ui, row.cutRight(ui::widthOf(context.ui, again)), again);
  }

  void showOnward(Context& context, Rect& column, const ChallengeDesk& present) {
    const auto isOpen = [&](const ChallengeDesk& desk) { return &desk != &present && !desk.isSolved(context.store); };
    auto next = std::find_if(std::ranges::find(desks_, present.key, &ChallengeDesk::key), desks_.end(), isOpen);
    if (next == desks_.end()) next = std::ranges::find_if(desks_, isOpen);
    if (next == desks_.end()) return;
    const ui::Button onward{"Another challenge", icon::arrowRight, false, ui::Button::Look::primary};
    if (ui::ButtonRows(context.ui, column).add(onward)) open(context, &*next);
  }

  void showChallenge(Context& context, const Rect& rect, ChallengeDesk& desk) {
    const bool changed = desk.view.show(context, rect, desk.attempt,
                                        {.above = [&](Rect& column) { showWaysOut(context, column); },
                                         .afterwards = [&](Rect& column) { showOnward(context, column, desk); }});
    // Trying things out is the point of a challenge, so a miss does not count against its topics.
    if (changed && desk.attempt.credit() >= 1 && !desk.isSolved(context.store)) {
      learn::recordAnswer(context.store, desk.question->topics(), 1);
      learn::recordPlace(context.store, desk.activity(), {{"done", true}});
    }
  }

  std::deque<ChallengeDesk> desks_;
  ChallengeDesk* inHand_ = nullptr;
  bool restarting_ = false;
};

}  // namespace

std::unique_ptr<Screen> makeChallengesSection() { return std::make_unique<ChallengesSection>(); }

}  // namespace shoal
