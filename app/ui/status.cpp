#include "app/ui/status.hpp"

#include "app/narration/text.hpp"
#include "app/ui/paragraph.hpp"
#include "app/ui/widgets.hpp"

namespace shoal::ui {
namespace {

void wrapAs(Role role, Ui& ui, Rect& column, const std::string& marked, const TextStyle& style, double gap,
            const std::string& key) {
  const Paragraph lines(ui.paint, marked, style, column.width);
  const Rect rect = column.cutTop(lines.height(), gap);
  ui.add({role, text::plain(marked), rect, key});
  lines.paint(ui.paint, {rect.x, rect.y}, ui.palette());
}

}  // namespace

void paragraph(Ui& ui, Rect& column, const std::string& marked, const TextStyle& style, double gap) {
  if (!marked.empty()) wrapAs(Role::text, ui, column, marked, style, gap, {});
}

void status(Ui& ui, Rect& column, const std::string& marked, const TextStyle& style, double gap,
            const std::string& key) {
  wrapAs(Role::status, ui, column, marked, style, gap, key);
}

void statusNote(Ui& ui, Rect& column, const std::string& marked, const char* icon, Colour colour,
                const std::string& key) {
  constexpr double indent = 40;
  const Palette& palette = ui.palette();
  const Paragraph lines(ui.paint, marked, {14.5, palette.ink}, column.width - indent - 12);
  const Rect rect = column.cutTop(lines.height() + 22, 10);
  ui.add({Role::status, text::plain(marked), rect, key});
  ui.paint.box(rect, rounding, mix(palette.card, colour, palette.isDark ? 0.16 : 0.09));
  ui.paint.icon({rect.x + 21, rect.y + 21}, icon, 18, colour);
  lines.paint(ui.paint, {rect.x + indent, rect.y + 11}, palette);
}

void title(Ui& ui, Rect& column, const std::string& plainText, double size, const std::string& key) {
  wrapAs(Role::heading, ui, column, text::literal(plainText), {size, ui.palette().ink, true}, 6, key);
}

void note(Ui& ui, Rect& column, const std::string& plainText, double gap) {
  paragraph(ui, column, text::literal(plainText), {13, ui.palette().muted}, gap);
}

void problem(Ui& ui, Rect& column, const std::string& plainText) {
  if (plainText.empty()) return;
  const Palette& palette = ui.palette();
  const Paragraph lines(ui.paint, text::literal(plainText), {14, palette.ink}, column.width - 52);
  Rect rect = column.cutTop(lines.height() + 18, 10);
  ui.add({Role::alert, plainText, rect});
  ui.paint.box(rect, rounding, palette.problem.faded(0.07), {palette.problem});
  ui.paint.icon(rect.cutLeft(40).centre(), icon::circleAlert, 18, palette.problem);
  lines.paint(ui.paint, {rect.x, rect.y + 9}, palette);
}

void outcome(Ui& ui, const Rect& rect, const std::string& plainText) {
  if (plainText.empty()) return;
  ui.add({Role::alert, plainText, rect});
  ui.paint.textIn(rect, plainText, {13, ui.palette().accent, true});
}

}  // namespace shoal::ui
