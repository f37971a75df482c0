#include "app/ui/paragraph.hpp"
#include "app/ui/widgets.hpp"

namespace shoal::ui {

void heading(Ui& ui, const Rect& rect, const std::string& text) {
  ui.add({Role::heading, text, rect});
  ui.paint.textIn(rect, text, {12, ui.palette().muted, true});
}

void titleLine(Ui& ui, const Rect& rect, const std::string& text, double size, const std::string& key) {
  ui.add({Role::heading, text, rect, key});
  ui.paint.textIn(rect, text, {size, ui.palette().ink, true});
}

void label(Ui& ui, const Rect& rect, const std::string& text, const TextStyle& style) {
  ui.add({Role::text, text, rect});
  ui.paint.textIn(rect, text, style);
}

void placeholder(Ui& ui, Rect rect, const std::string& marked) {
  const TextStyle style{13, ui.palette().muted};
  const Paragraph lines(ui.paint, marked, style, std::min(rect.width - 16, 420.0));
  rect = Rect::around(rect.centre(), lines.width() + 1, std::min(lines.height(), rect.height));
  paragraph(ui, rect, marked, style);
}

void paintMeter(Ui& ui, const Rect& rect, double share, Colour colour, double thickness) {
  Rect track = rect.withHeight(thickness);
  ui.paint.box(track, thickness / 2, ui.palette().border);
  track.width = std::max(thickness, track.width * std::min(share, 1.0));
  if (share > 0) ui.paint.box(track, thickness / 2, colour);
}

void progressBar(Ui& ui, const Rect& rect, const std::string& name, double share) {
  ui.add({.role = Role::progress, .name = name, .rect = rect, .number = share});
  paintMeter(ui, rect, share, ui.palette().accent);
}

Rect card(Ui& ui, const Rect& rect) {
  ui.paint.box(rect, 10, ui.palette().card, {ui.palette().border});
  return rect.inset(14, 8);
}

Rect cutCardTop(Ui& ui, Rect& inside, double height, double gap) {
  const double size = ui.controlSize(height);
  if (size == height) return inside.cutTop(height, gap);
  inside.cutTop(-6);
  return inside.cutTop(size);
}

void scrollInCard(Ui& ui, const std::string& name, Rect rect, const std::function<void(Rect&)>& content) {
  constexpr double barWidth = 12;
  rect.width += barWidth;
  ui.scroll(name, rect, [&](Rect& column) {
    column.width -= barWidth;
    content(column);
  });
}

void centredColumn(Ui& ui, const std::string& name, const Rect& rect, double widest,
                   const std::function<void(Rect&)>& content) {
  ui.scroll(name, rect, [&](Rect& column) {
    const bool narrow = rect.width < 600;
    column = column.inset(std::max(narrow ? 12.0 : 20.0, std::floor((column.width - widest) / 2)), narrow ? 14 : 20);
    content(column);
    column.cutTop(14);
  });
}

}  // namespace shoal::ui
