#include "app/ui/widgets.hpp"

namespace shoal::ui {
namespace {

constexpr double iconSize = 16;
constexpr double iconGap = 7;

TextStyle labelStyle(const Button& button) { return {.size = 14, .strong = button.look == Button::Look::primary}; }

double contentWidth(const Ui& ui, const Button& button) {
  if (button.iconOnly) return iconSize;
  return ui.paint.textWidth(button.label, labelStyle(button)) + (button.icon ? iconSize + iconGap : 0);
}

/// One option of a radio group.
Response radio(Ui& ui, const Rect& rect, const Option& option, bool chosen) {
  return ui.add({Role::radio, option.label, rect, {}, option.hint, chosen, option.disabled});
}

}  // namespace

double widthOf(const Ui& ui, const Button& button) {
  return button.iconOnly ? ui.controlSize() : std::ceil(contentWidth(ui, button)) + 26;
}

bool button(Ui& ui, const Rect& rect, const Button& button) {
  const Palette& palette = ui.palette();
  const std::string& hint = button.hint.empty() && button.iconOnly ? button.label : button.hint;
  const Response response = ui.add({button.on ? Role::toggle : Role::button, button.label, rect, button.key, hint,
                                    button.on.value_or(false), button.disabled});
  const bool primary = button.look == Button::Look::primary && !button.disabled;
  const bool lit = button.on.value_or(false);
  const bool outlined = button.look != Button::Look::quiet && !primary;
  Colour fill = primary ? palette.accent : lit ? palette.accentWash : palette.card;
  if (response.hovered) fill = mix(fill, palette.ink, response.held ? 0.16 : 0.07);
  if (primary || lit || outlined || response.hovered) {
    ui.paint.box(rect, rounding, fill, {outlined ? palette.border : Colour{}});
  }

  TextStyle style = labelStyle(button);
  style.colour = primary ? palette.onAccent : lit ? palette.accent : outlined ? palette.ink : palette.muted;
  if (button.disabled) style.colour = palette.faint.faded(0.7);
  Rect content = Rect::around(rect.centre(), std::min(contentWidth(ui, button), rect.width - 8), rect.height);
  if (button.icon) ui.paint.icon(content.cutLeft(iconSize, iconGap).centre(), button.icon, iconSize, style.colour);
  if (!button.iconOnly) ui.paint.textIn(content, button.label, style);
  return response.pressed;
}

bool iconButton(Ui& ui, const Rect& rect, const char* icon, const std::string& name, bool disabled) {
  return button(ui, rect, {name, icon, true, Button::Look::quiet, {}, disabled});
}

std::optional<int> segmented(Ui& ui, const Rect& rect, const std::string& name, const Options& options, int chosen) {
  const Palette& palette = ui.palette();
  std::optional<int> result;
  ui.paint.box(rect, rounding, palette.well);
  ui.group({Role::radiogroup, name, rect}, [&] {
    Rect rest = rect.inset(2);
    const auto textWidth = [&](const Option& option) { return ui.paint.textWidth(option.label, {13, {}, true}); };
    double spare = rest.width;
    for (const Option& option : options) spare -= textWidth(option);
    for (int index = 0; index < std::ssize(options); ++index) {
      const Option& option = options[index];
      const Rect cell = rest.cutLeft(textWidth(option) + spare / static_cast<double>(options.size()));
      const Response response = radio(ui, cell.withHeight(rect.height), option, index == chosen);
      if (response.pressed) result = index;
      if (index == chosen) ui.paint.box(cell, rounding - 2, palette.card, {palette.border});
      const Colour colour = index == chosen || response.hovered ? palette.ink : palette.muted;
      ui.paint.textIn(cell, option.label,
                      {13, option.disabled ? palette.faint.faded(0.7) : colour, index == chosen, Align::centre});
    }
  });
  return result;
}

std::optional<int> tabStrip(Ui& ui, const Rect& rect, const std::string& name, const Options& options, int chosen) {
  ui.paint.box(rect.inset(-1), rounding + 1, ui.palette().border);
  return segmented(ui, rect, name, options, chosen);
}

std::optional<int> optionList(Ui& ui, Rect& column, const std::string& name, const Options& options, int chosen) {
  const double rowHeight = ui.controlSize(26);
  const Palette& palette = ui.palette();
  const auto count = static_cast<int>(options.size());
  const Rect rect = column.cutTop(rowHeight * count);
  std::optional<int> result;
  ui.group({Role::radiogroup, name, rect}, [&] {
    for (int index = 0; index < count; ++index) {
      const Option& option = options[index];
      const bool isChosen = index == chosen;
      const Response response = radio(ui, rect.row(index, count), option, isChosen);
      if (response.pressed) result = index;
      if (isChosen || response.hovered) {
        ui.paint.box(rect.row(index, count), 6, isChosen ? palette.accentWash : palette.well);
      }
      Rect row = rect.row(index, count).inset(8, 0);
      const TextStyle style{14, option.disabled ? palette.faint : isChosen ? palette.accent : palette.ink, isChosen};
      ui.paint.textIn(row.cutLeft(ui.paint.textWidth(option.label, style), 6), option.label, style);
      ui.paint.textIn(row, option.hint, {12, palette.muted, false, Align::right});
    }
  });
  return result;
}

std::optional<bool> toggle(Ui& ui, const Rect& rect, const std::string& label, bool on, const std::string& hint) {
  const Palette& palette = ui.palette();
  const Response response = ui.add({Role::toggle, label, rect, {}, hint, on});
  Rect row = rect;
  const Rect track = row.cutRight(34, 6).withHeight(20);
  ui.paint.textIn(row, label, {14, palette.ink});
  ui.paint.box(track, 10, mix(on ? palette.accent : palette.faint, palette.ink, response.hovered ? 0.12 : 0));
  ui.paint.circle({on ? track.right() - 10 : track.x + 10, track.centre().y}, 7.5, palette.card, {});
  return response.pressed ? std::optional(!on) : std::nullopt;
}

}  // namespace shoal::ui
