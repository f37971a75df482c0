#include "app/screens/cards/flip_view.hpp"

#include "app/learn/scene.hpp"
#include "app/narration/text.hpp"
#include "app/screens/cards/card_parts.hpp"

namespace shoal::cards {

FlipView::FlipView(const learn::Card& card)
    : front_(card.side("prompt")),
      answer_(card.side("answer")),
      reason_(card.side("reason")),
      scene_(card.definition.value("show", Json())) {}

void FlipView::showFront(ui::Ui& ui, Rect& column) {
  column.cutTop(14);
  ui::status(ui, column, "Say the answer to yourself first. Space turns the card over.", {13, ui.palette().muted}, 10,
             statusKey);
  const ui::Button turn{"Turn over", icon::refreshCw, false, ui::Button::Look::primary};
  if (!ui::ButtonRows(ui, column).add(turn) && !ui.takeKey(" ") && !ui.takeKey("Enter")) return;
  isTurned_ = true;
  if (!answer_.empty()) ui.focusOn(text::plain(answer_.front()));
}

void FlipView::showBack(ui::Ui& ui, Rect& column) {
  const Palette& palette = ui.palette();
  ui.paint.box(column.cutTop(1, 16), 0, palette.border);
  for (const std::string& paragraph : answer_) ui::paragraph(ui, column, paragraph, {16.5, palette.ink}, 8);
  for (const std::string& paragraph : reason_) ui::paragraph(ui, column, paragraph, {14, palette.muted}, 8);
  column.cutTop(4);
  if (!scene_.is_null() && ui::ButtonRows(ui, column).add(ExhibitView::button()))
    exhibit_.emplace(learn::exhibitFrom(scene_));
  column.cutTop(6);
  ui::status(ui, column, "Be honest: a card that you missed comes back sooner.", {13, palette.muted}, 10, statusKey);
}

void FlipView::show(Context& context, const Rect& rect, const QuestionView::Options& options) {
  ui::Ui& ui = context.ui;
  if (exhibit_) {
    std::vector<std::string> words = answer_;
    words.insert(words.end(), reason_.begin(), reason_.end());
    if (!exhibit_->show(context, rect, front_.front(), words)) exhibit_.reset();
    return;
  }
  ui.scroll("Card", rect, [&](Rect& whole) {
    whole = whole.inset(std::max(6.0, (whole.width - narrowPage) / 2), whole.width < 560 ? 6 : ui::cardGap);
    panel(ui, whole, height_, [&](Rect& column) {
      options.above(column);
      column.cutTop(6);
      for (const std::string& paragraph : front_) ui::paragraph(ui, column, paragraph, {19, ui.palette().ink}, 16);
      if (!isTurned_) return showFront(ui, column);
      showBack(ui, column);
      options.afterwards(column);
    });
  });
}

}  // namespace shoal::cards
