#include "app/screens/help_dialog.hpp"

#include <array>

#include "app/ui/widgets.hpp"

namespace shoal {
namespace {

struct Shortcut {
  const char* keys;
  const char* effect;
};

constexpr std::array<Shortcut, 13> shortcuts{{
    {"→  ←", "One step on, or back. A clicker's Page Down and Page Up do the same."},
    {"Space", "Play or pause."},
    {"Home  End", "Go to the start, or the end."},
    {"A  B  M  E", "The Add, Brush, Move and Erase tools."},
    {"Click a point", "Select it, and see why it has its label."},
    {"[  ]", "Select the previous or the next point or neuron."},
    {"Delete", "Erase the selected point."},
    {"Drag", "Move a point or a centre. On empty space, or with Shift, pan."},
    {"Wheel  +  −", "Zoom. Two fingers zoom and pan."},
    {"F  G", "Fit the points in view. Snap to the grid."},
    {"D", "Drop spikes into the liquid."},
    {"Ctrl+Z", "Undo. With Shift, redo."},
    {"Esc", "Let go of the selection, or close what is open."},
}};

void showShortcuts(ui::Ui& ui, const Rect& rect) {
  ui.scroll("Keys", rect, [&](Rect& column) {
    for (const auto& [keys, effect] : shortcuts) {
      Rect row = column;
      ui::label(ui, row.cutLeft(120).cutTop(20), keys, {14, ui.palette().ink, true});
      ui::paragraph(ui, row, effect, {14, ui.palette().ink}, 8);
      column.y = row.y;
    }
  });
}

}  // namespace

void HelpDialog::showLicences(Context& context, const Rect& rect) {
  if (licences_.empty()) {
    licences_ = "…";
    call_ = context.host.request("notices", {}, [this](const Message& reply) { licences_ = reply.data["text"]; });
  }
  Rect rest = rect;
  ui::paragraph(
      context.ui, rest,
      "Shoal is free software under the MIT licence. It runs on this computer alone and sends nothing anywhere.",
      {14, context.ui.palette().ink}, 10);
  ui::textArea(context.ui, rest, "Licences", licences_);
}

void HelpDialog::show(Context& context) {
  if (!open_) return;
  open_ = ui::dialog(context.ui, "Help", {680, 490}, [&](Rect rect) {
    const ui::Options pages{{"Keys and gestures"}, {"Credits and licences"}};
    page_ = ui::segmented(context.ui, rect.cutTop(ui::controlHeight, 14), "Topic", pages, page_).value_or(page_);
    if (page_ == 0) {
      showShortcuts(context.ui, rect);
    } else {
      showLicences(context, rect);
    }
  });
}

}  // namespace shoal
