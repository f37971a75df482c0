#include "app/screens/lessons/parts.hpp"

#include "app/narration/text.hpp"
#include "app/ui/paragraph.hpp"

namespace shoal::course {

void showTitle(ui::Ui& ui, Rect& column, const std::string& title, double size) {
  const ui::Paragraph lines(ui.paint, text::literal(title), {size, ui.palette().ink, true}, column.width);
  const Rect rect = column.cutTop(lines.height(), 6);
  ui.add({ui::Role::heading, title, rect, titleKey});
  lines.paint(ui.paint, {rect.x, rect.y}, ui.palette());
}

void showNote(ui::Ui& ui, Rect& column, const std::string& marked, const char* glyph, Colour colour) {
  constexpr double indent = 40;
  const Palette& palette = ui.palette();
  const ui::Paragraph lines(ui.paint, marked, {14.5, palette.ink}, column.width - indent - 12);
  const Rect rect = column.cutTop(lines.height() + 22, 10);
  ui.add({ui::Role::status, text::plain(marked), rect, noteKey});
  ui.paint.box(rect, ui::rounding, mix(palette.card, colour, palette.isDark ? 0.16 : 0.09));
  ui.paint.icon({rect.x + 21, rect.y + 21}, glyph, 18, colour);
  lines.paint(ui.paint, {rect.x + indent, rect.y + 11}, palette);
}

std::string numberedTitle(const learn::Lesson& lesson) {
  return fmt::format("{}. {}", &lesson - learn::lessons().data() + 1, lesson.title);
}

Colour doneColour(const Palette& palette) { return palette.clusterInk(2); }

}  // namespace shoal::course
