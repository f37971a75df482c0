#include "app/screens/cards/card_parts.hpp"

#include "app/learn/cards/records.hpp"
#include "app/narration/text.hpp"
#include "app/screens/files/dialog_parts.hpp"
#include "app/ui/paragraph.hpp"

namespace shoal::cards {

void page(Context& context, const std::string& name, const Rect& rect, double widest,
          const std::function<void(Rect&)>& content) {
  context.ui.scroll(name, rect, [&](Rect& column) {
    column = column.inset(std::max(12.0, (column.width - widest) / 2), 18);
    savingProblem(context, column);
    content(column);
    column.cutTop(8);
  });
}

void savingProblem(Context& context, Rect& column) {
  dialogProblem(context.ui, column, context.store.problem());
  if (learn::holdsNewerProgress(context.store)) {
    dialogProblem(context.ui, column,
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

void title(ui::Ui& ui, const Rect& rect, const std::string& words, double size) {
  ui.add({ui::Role::heading, words, rect});
  ui.paint.textIn(rect, words, {size, ui.palette().ink, true});
}

void paintMeter(ui::Ui& ui, const Rect& rect, double share, Colour colour) {
  Rect track = rect.withHeight(6);
  ui.paint.box(track, 3, ui.palette().border);
  if (share > 0) ui.paint.box(track.cutLeft(std::max(6.0, track.width * share)), 3, colour);
}

bool runHeader(ui::Ui& ui, Rect& column, const std::string& leave, const std::string& position, double share) {
  Rect row = column.cutTop(32, 12);
  const bool leaves = ui::iconButton(ui, row.cutLeft(32, 6), icon::arrowLeft, leave);
  const TextStyle style{13, ui.palette().muted};
  ui::label(ui, row.cutLeft(ui.paint.textWidth(position, style) + 1, 12), position, style);
  paintMeter(ui, row, share, ui.palette().accent);
  return leaves;
}

std::optional<bool> confirm(ui::Ui& ui, const std::string& question, const std::string& consequence,
                            const std::string& verb) {
  constexpr double width = 460;
  const TextStyle style{14, ui.palette().ink};
  const double words =
      ui::Paragraph(ui.paint, consequence, style, std::min(width, ui.window().width - 16) - 40).height();
  std::optional<bool> answer;
  const bool open = ui::dialog(ui, question, {width, words + 128}, [&](Rect inside) {
    Rect row = inside.cutBottom(ui::controlHeight);
    ui::paragraph(ui, inside, consequence, style);
    if (buttonAtRight(ui, row, {.label = "Cancel", .look = ui::Button::Look::primary})) answer = false;
    if (buttonAtRight(ui, row, {verb, icon::trash2})) answer = true;
  });
  return open ? answer : false;
}

Seed freshSeed(const Store& store) {
  static Seed calls = 0;
  return static_cast<Seed>(std::fmod(learn::stampAfter(store), 1e9)) + ++calls;
}

learn::Attempt freshAttempt(const Store& store, const learn::Card& card, learn::Rules rules) {
  const Seed seed = freshSeed(store);
  Json stored = card.question(seed);
  // "Choose one" above a card would only take room from its reason.
  if (!card.isGenerated()) stored["title"] = "";
  return learn::Attempt(learn::questionFrom(stored), rules, seed);
}

}  // namespace shoal::cards
