#include "app/screens/teach/parts.hpp"

#include "app/narration/text.hpp"
#include "app/ui/paragraph.hpp"
#include "app/ui/widgets.hpp"

namespace shoal::teach {
namespace {

void showLabel(ui::Ui& ui, Rect& column, const std::string& name) {
  ui.paint.textIn(column.cutTop(18, 4), name, {12, ui.palette().muted, true});
}

double widthOfAll(const ui::Ui& ui, const Buttons& buttons) {
  double width = 0;
  for (const ui::Button& button : buttons) width += ui::widthOf(ui, button) + 6;
  return width;
}

}  // namespace

void numberedSteps(ui::Ui& ui, Rect& column, const std::vector<std::string>& steps) {
  for (int number = 0; const std::string& step : steps) {
    ui::paragraph(ui, column, text::strong(fmt::format("{}. ", ++number)) + step, {14, ui.palette().ink}, 6);
  }
  column.cutTop(6);
}

void plainLines(ui::Ui& ui, Rect& column, std::string_view userText) {
  while (!userText.empty()) {
    const std::string_view line = userText.substr(0, userText.find('\n'));
    ui::paragraph(ui, column, text::literal(line), bodyStyle(ui), 8);
    userText.remove_prefix(std::min(line.size() + 1, userText.size()));
  }
}

ui::Typed labelledEntry(ui::Ui& ui, Rect& column, const ui::Entry& entry, std::string& text, double height) {
  showLabel(ui, column, entry.name);
  return ui::entry(ui, column.cutTop(ui.controlSize(height), 12), entry, text);
}

std::optional<int> labelledChoice(ui::Ui& ui, Rect& column, const std::string& name,
                                  const std::vector<std::string>& labels, int chosen) {
  showLabel(ui, column, name);
  return ui::dropdown(ui, column.cutTop(ui.controlSize(36), 12), name, labels, chosen);
}

Bar::Pressed showBar(ui::Ui& ui, Rect& page, const Bar& bar) {
  const Palette& palette = ui.palette();
  const bool isLow = page.height < 420 && page.width >= 600;
  const bool sharesRow = bar.strip && isLow;
  const Rect whole = page.cutTop(sharesRow ? ui.controlSize(36) + 8 : 52);
  ui.paint.box(whole, 0, palette.card);
  ui.paint.box({whole.x, whole.bottom() - 1, whole.width, 1}, 0, palette.border);
  Rect row = whole.inset(whole.width < 600 ? 8 : 12, 0).withHeight(ui.controlSize());
  Buttons buttons = bar.buttons;
  const double buttonsRoom = row.width - (sharesRow ? 480 : 240);
  for (int index = 0; index + 1 < std::ssize(buttons) && widthOfAll(ui, buttons) > buttonsRoom; ++index) {
    buttons[index].iconOnly = true;
  }
  Bar::Pressed pressed;
  if (!bar.back.empty()) pressed.back = ui::iconButton(ui, row.cutLeft(ui.controlSize(), 2), icon::arrowLeft, bar.back);
  Rect right = row.cutRight(widthOfAll(ui, buttons));
  row.cutLeft(4);
  const Rect strip = sharesRow ? row.cutRight(row.width * 0.7, 8) : Rect{};
  ui::titleLine(ui, row, bar.title, 16, pageTitleKey);
  for (int index = 0; index < std::ssize(buttons); ++index) {
    right.cutLeft(6);
    if (ui::button(ui, right.cutLeft(ui::widthOf(ui, buttons[index])), buttons[index])) pressed.button = index;
  }
  if (bar.strip)
    bar.strip(sharesRow ? strip
                        : page.cutTop(ui.controlSize(ui::compactControl) + 10)
                              .inset(page.width < 560 ? 6 : ui::cardGap, 0)
                              .cutBottom(ui.controlSize(ui::compactControl)));
  return pressed;
}

bool showListRow(ui::Ui& ui, Rect& column, const ListRow& row) {
  constexpr double padding = 14;
  const Palette& palette = ui.palette();
  const double iconRoom = row.icon ? 32 : 0;
  const double room = column.width - 2 * padding - iconRoom;
  const bool stacked = row.controls && room - row.controlsWidth < 200;
  const double width = stacked ? room : room - row.controlsWidth - (row.controls ? 6 : 0);
  const ui::Paragraph title(ui.paint, text::strong(row.title), {14.5, palette.ink}, width);
  const ui::Paragraph detail(ui.paint, row.detail, {13, palette.muted}, width);
  const double height = title.height() + detail.height() + (stacked ? 12 : 20);
  const Rect whole = column.cutTop(height + (stacked ? ui.controlSize() + 8 : 0), 8);
  const Rect words{whole.x, whole.y, width + padding + iconRoom, height};
  ui::Response response;
  const ui::Node holder{ui::Role::group, text::plain(row.title), whole, row.key};
  ui.group(holder, [&] {
    if (row.action.empty()) {
      ui.add({ui::Role::text, text::plain(row.title + ". " + row.detail), words});
    } else {
      const Rect target = row.controls ? words : whole;
      response = ui.add({ui::Role::button, row.action, target, "action"});
      ui.add({ui::Role::text, text::plain(row.detail), {words.x, words.y, 1, 1}});
    }
    ui.paint.box(whole, 10, palette.card, {response.hovered ? palette.accent : palette.border});
    if (row.icon) ui.paint.icon({whole.x + padding + 10, words.centre().y}, row.icon, 19, palette.accent);
    title.paint(ui.paint, {whole.x + padding + iconRoom, whole.y + 10}, palette);
    detail.paint(ui.paint, {whole.x + padding + iconRoom, whole.y + 10 + title.height()}, palette);
    Rect rest = whole.inset(8);
    if (stacked) rest = rest.cutBottom(ui.controlSize());
    if (row.controls) row.controls(rest.cutRight(row.controlsWidth).withHeight(ui.controlSize()));
  });
  return response.pressed;
}

}  // namespace shoal::teach
