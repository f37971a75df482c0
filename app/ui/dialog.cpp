#include "app/ui/dialog.hpp"

#include "app/ui/paragraph.hpp"

namespace shoal::ui {

bool dialog(Ui& ui, const std::string& title, Vec size, const std::function<void(Rect)>& content) {
  const Palette& palette = ui.palette();
  bool closed = false;
  const bool escaped = ui.modal(title, [&] {
    const Rect room = ui.window().inset(ui.window().width < 600 ? 8 : 24);
    const Rect frame = Rect::around(room.centre(), std::min(size.x, room.width), std::min(size.y, room.height));
    ui.paint.box(ui.window(), 0, Colour::hex(0x080B10).faded(palette.isDark ? 0.65 : 0.4));
    Rect inside = card(ui, frame).inset(6);
    Rect top = inside.cutTop(ui.controlSize(), 6);
    const Rect close = top.cutRight(ui.controlSize());
    titleLine(ui, top, title, 17);
    closed = iconButton(ui, close, icon::x, "Close");
    inside.cutBottom(4);
    content(inside);
  });
  return !closed && !escaped;
}

bool buttonAtRight(Ui& ui, Rect& row, const Button& spec) {
  return button(ui, row.cutRight(widthOf(ui, spec), 8).withHeight(ui.controlSize()), spec);
}

std::optional<bool> confirm(Ui& ui, const std::string& title, const std::string& marked, const std::string& action) {
  const TextStyle style{14, ui.palette().ink};
  const double words = Paragraph(ui.paint, marked, style, std::min(400.0, ui.window().width - 76)).height();
  std::optional<bool> answer;
  const bool stays = dialog(ui, title, {460, words + 2 * ui.controlSize() + 62}, [&](Rect rect) {
    Rect row = rect.cutBottom(ui.controlSize(), 8);
    scrollInCard(ui, "What this does", rect, [&](Rect& column) { paragraph(ui, column, marked, style); });
    if (buttonAtRight(ui, row, {.label = "Cancel", .look = Button::Look::primary})) answer = false;
    if (buttonAtRight(ui, row, {action, icon::trash2})) answer = true;
  });
  return stays ? answer : false;
}

}  // namespace shoal::ui
