#include "app/screens/help_dialog.hpp"

#include <array>
#include <span>

#include "app/narration/text.hpp"
#include "app/ui/dialog.hpp"
#include "app/ui/widgets.hpp"

namespace shoal {
namespace {

struct Shortcut {
  const char* keys;
  const char* effect;
};

/// A row with no keys is a heading.
constexpr auto shortcuts = std::to_array<Shortcut>({
    {nullptr, "Stepping"},
    {"→  ←", "One step on, or back. A clicker's Page Down and Page Up do the same."},
    {"Space", "Play or pause."},
    {"Home  End", "Go to the start, or the end."},
    {"T", "Try the next step yourself."},
    {"Ctrl+Z", "Undo. With Shift, redo."},
    {"Esc", "Let go of the selection, or close what is open."},
    {nullptr, "Points"},
    {"A  B  M  E", "The Add, Brush, Move and Erase tools."},
    {"Click a point", "Select it, and see why it has its label."},
    {"[  ]", "Select the previous or the next point or neuron."},
    {"Delete", "Erase the selected point."},
    {"Drag", "Move a point or a centre. On empty space, or with Shift, pan."},
    {"Wheel  +  −", "Zoom."},
    {"F  G", "Fit the points in view. Snap to the grid."},
    {"D", "Drop spikes into the liquid."},
    {nullptr, "Without a mouse: Tab to any figure"},
    {"Arrows", "Move the crosshair. With Shift, more finely."},
    {"N  P", "Jump to the next or the previous point or centre."},
    {"Enter", "Click."},
    {"Space", "Take hold, so that the arrows drag, and let go."},
    {nullptr, "Questions and cards"},
    {"Enter", "Check the answer, and then go on."},
    {"Space  1–4", "Turn a flashcard over, and rate it."},
    {nullptr, "Presenting"},
    {"→  Space", "One step on. Page Down does the same, and ← or Page Up goes back."},
    {"Q", "Predict first: hide what is to come, and ask the class before each step."},
    {"T", "Show the table of numbers in place of the chart."},
    {"P", "Play or pause."},
    {"B  .", "Blank the screen, and bring it back."},
    {"F5  Esc", "Fill the screen. Leave."},
});

constexpr auto gestures = std::to_array<Shortcut>({
    {nullptr, "With a finger"},
    {"Tap", "Add a point; or select one, and see why it has its label."},
    {"Drag", "Move a point, a centre, the tree's cut or eps."},
    {"Two fingers", "Zoom and pan."},
});

void listShortcuts(ui::Ui& ui, Rect& column, std::span<const Shortcut> list) {
  for (const auto& [keys, effect] : list) {
    if (!keys) {
      column.cutTop(6);
      ui::heading(ui, column.cutTop(20, 4), effect);
      continue;
    }
    Rect row = column;
    ui::label(ui, row.cutLeft(110).cutTop(20), keys, {14, ui.palette().ink, true});
    ui::paragraph(ui, row, effect, {14, ui.palette().ink}, 6);
    column.y = row.y;
  }
}

void showShortcuts(ui::Ui& ui, const Rect& rect, Preference& singleKeys) {
  ui::scrollInCard(ui, "Keys", rect, [&](Rect& column) {
    ui::paragraph(ui, column,
                  fmt::format("Choose a method and some data, and press {} to see each step with its arithmetic. New "
                              "to all this? Begin with {}.",
                              text::strong("Next"), text::strong("Lessons")),
                  {14, ui.palette().ink}, 6);
    if (ui.environment.coarsePointer) listShortcuts(ui, column, gestures);
    listShortcuts(ui, column, shortcuts);
    column.cutTop(8);
    if (const auto on = ui::toggle(ui, column.cutTop(ui.controlSize()).cutLeft(240), "Single-letter shortcuts",
                                   singleKeys.isOn(true), "Turn them off if speech input sets them off")) {
      singleKeys.set(*on);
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

void HelpDialog::show(Context& context, Preference& singleKeys) {
  if (!open_) return;
  open_ = ui::dialog(context.ui, "Help", {680, 640}, [&](Rect rect) {
    const ui::Options pages{{"Keys and gestures"}, {"Credits and licences"}};
    page_ = ui::segmented(context.ui, rect.cutTop(context.ui.controlSize(), 14), "Topic", pages, page_).value_or(page_);
    if (page_ == 0) {
      showShortcuts(context.ui, rect, singleKeys);
    } else {
      showLicences(context, rect);
    }
  });
}

}  // namespace shoal
