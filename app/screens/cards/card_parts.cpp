#include "app/screens/cards/card_parts.hpp"

#include "app/learn/cards/records.hpp"
#include "app/narration/text.hpp"
#include "app/ui/widgets.hpp"

namespace shoal::cards {

void page(Context& context, const std::string& name, const Rect& rect, double widest,
          const std::function<void(Rect&)>& content) {
  ui::centredColumn(context.ui, name, rect, widest, [&](Rect& column) {
    savingProblem(context, column);
    content(column);
  });
}

void savingProblem(Context& context, Rect& column) {
  ui::problem(context.ui, column, context.store.problem());
  if (learn::holdsNewerProgress(context.store)) {
    ui::problem(context.ui, column,
                "A newer Shoal saved some of your progress. This one leaves that part as it is, and cannot show it, "
                "export it or add to it.");
  }
}

void panel(ui::Ui& ui, Rect& column, double& height, const std::function<void(Rect&)>& content) {
  constexpr double padding = 16;
  ui::card(ui, {column.x, column.y, column.width, height});
  Rect inside = column.inset(padding);
  content(inside);
  const double needed = inside.y + padding - 8 - column.y;
  if (std::abs(std::exchange(height, needed) - needed) > 0.5) ui.wakeIn(0);
  column.cutTop(needed, ui::cardGap);
}

bool runHeader(ui::Ui& ui, Rect& column, const std::string& leave, const std::string& position, double share) {
  Rect row = column.cutTop(ui.controlSize(ui::compactControl), 12);
  const bool leaves = ui::iconButton(ui, row.cutLeft(row.height, 6), icon::arrowLeft, leave);
  const TextStyle style{13, ui.palette().muted};
  ui::label(ui, row.cutLeft(ui.paint.textWidth(position, style) + 1, 12), position, style);
  ui::paintMeter(ui, row, share, ui.palette().accent);
  return leaves;
}

Seed freshSeed(const Store& store) {
  static Seed calls = 0;
  return static_cast<Seed>(std::fmod(learn::stampAfter(store), 1e9)) + ++calls;
}

learn::SharedQuestion questionOn(const learn::Card& card, Seed seed) {
  Json stored = card.question(seed);
  // "Choose one" above a card would only take room from its reason.
  if (!card.isGenerated()) stored["title"] = "";
  return learn::questionFrom(stored);
}

}  // namespace shoal::cards
