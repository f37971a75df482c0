#include "app/ui/paragraph.hpp"
#include "app/ui/widgets.hpp"

namespace shoal::ui {

void heading(Ui& ui, const Rect& rect, const std::string& text) {
  ui.add({Role::heading, text, rect});
  ui.paint.textIn(rect, text, {12, ui.palette().muted, true});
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

void progressBar(Ui& ui, const Rect& rect, const std::string& name, double share) {
  ui.add({.role = Role::progress, .name = name, .rect = rect, .number = share});
  Rect track = rect.withHeight(6);
  ui.paint.box(track, 3, ui.palette().border);
  track.width = std::max(6.0, track.width * std::clamp(share, 0.0, 1.0));
  ui.paint.box(track, 3, ui.palette().accent);
}

Rect card(Ui& ui, const Rect& rect) {
  ui.paint.box(rect, 10, ui.palette().card, {ui.palette().border});
  return rect.inset(14, 8);
}

void scrollInCard(Ui& ui, const std::string& name, Rect rect, const std::function<void(Rect&)>& content) {
  constexpr double barWidth = 12;
  rect.width += barWidth;
  ui.scroll(name, rect, [&](Rect& column) {
    column.width -= barWidth;
    content(column);
  });
}

bool dialog(Ui& ui, const std::string& title, Vec size, const std::function<void(Rect)>& content) {
  const Palette& palette = ui.palette();
  bool closed = false;
  const bool escaped = ui.modal(title, [&] {
    const Rect room = ui.window().inset(ui.window().width < 600 ? 8 : 24);
    const Rect frame = Rect::around(room.centre(), std::min(size.x, room.width), std::min(size.y, room.height));
    ui.paint.box(ui.window(), 0, Colour::hex(0x080B10).faded(palette.isDark ? 0.65 : 0.4));
    Rect inside = card(ui, frame).inset(6);
    Rect top = inside.cutTop(controlHeight, 6);
    const Rect close = top.cutRight(controlHeight);
    ui.add({Role::heading, title, top});
    ui.paint.textIn(top, title, {17, palette.ink, true});
    closed = iconButton(ui, close, icon::x, "Close");
    inside.cutBottom(4);
    content(inside);
  });
  return !closed && !escaped;
}

}  // namespace shoal::ui
