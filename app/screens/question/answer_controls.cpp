#include "app/screens/question/answer_controls.hpp"

#include "app/narration/text.hpp"
#include "app/ui/widgets.hpp"

namespace shoal::asking {
namespace {

constexpr double chipHeight = 30;
constexpr double chipGap = 4;
constexpr double toneWidth = 22;
constexpr TextStyle slotStyle{14, {}, true};

/// Wide enough for every slot's name, within reason.
double nameWidth(const ui::Ui& ui, const Draft& draft, double most) {
  double widest = 0;
  for (const auto& slot : draft.form().slots) widest = std::max(widest, ui.paint.textWidth(slot.name, slotStyle));
  return std::min(std::ceil(widest) + 1, most);
}

void paintName(ui::Ui& ui, const Rect& rect, const std::string& name) {
  ui.paint.textIn(rect, name, {slotStyle.size, ui.palette().ink, true});
}

/// Lays out a group whose height is known only once its controls are.
void inGroup(ui::Ui& ui, const Rect& column, ui::Role role, const std::function<void()>& content) {
  ui.group({role, "Your answer", {column.x, column.y, column.width, 0}}, content);
}

void showChoice(ui::Ui& ui, Rect& column, Sheet& sheet) {
  Draft& draft = sheet.draft;
  inGroup(ui, column, ui::Role::radiogroup, [&] {
    for (const int option : draft.order()) {
      const auto& [label, cluster] = draft.form().options[option];
      const std::string marked = cluster < 0 ? text::literal(label) : text::inCluster(text::literal(label), cluster);
      if (ui::wrappingOption(ui, column,
                             {marked, draft.holds(0, option), sheet.toneOfOption(option), sheet.locked()})) {
        draft.choose(0, option);
      }
    }
  });
}

void showNumber(ui::Ui& ui, const Rect& rect, Sheet& sheet, int value, ui::Tone tone) {
  Draft& draft = sheet.draft;
  std::string text = draft.typed(value);
  if (ui::answerField(ui, rect, draft.nameOf(value), text, tone, sheet.locked())) draft.type(value, std::move(text));
}

void showWords(ui::Ui& ui, Rect& column, Sheet& sheet) {
  std::string text = sheet.draft.answer().text;
  if (ui::answerField(ui, column.cutTop(ui.controlSize(ui::tallButton), 8), "Your answer", text, sheet.tone(),
                      sheet.locked())) {
    sheet.draft.write(std::move(text));
  }
}

void showNumbers(ui::Ui& ui, Rect& column, Sheet& sheet) {
  const Draft& draft = sheet.draft;
  const double names = nameWidth(ui, draft, column.width - 120);
  std::vector<Rect> cells = ui::cutCells(column, draft.slots(), {names + 130, ui.controlSize()}, {18, 8});
  for (int slot = 0; slot < draft.slots(); ++slot) {
    paintName(ui, cells[slot].cutLeft(names, 10), draft.form().slots[slot].name);
    showNumber(ui, cells[slot].cutLeft(std::min(cells[slot].width, 190.0)), sheet, slot, sheet.toneOfSlot(slot));
  }
}

void showPlaces(ui::Ui& ui, Rect& column, Sheet& sheet) {
  const Draft& draft = sheet.draft;
  const double names = nameWidth(ui, draft, column.width * 0.35);
  for (int slot = 0; slot < draft.slots(); ++slot) {
    Rect row = column.cutTop(ui.controlSize(), 8);
    paintName(ui, row.cutLeft(names, 10), draft.form().slots[slot].name);
    for (const int axis : {0, 1}) {
      Rect half = row.column(axis, 2, 10);
      ui.paint.textIn(half.cutLeft(14), axis == 0 ? "x" : "y", {14, ui.palette().muted});
      showNumber(ui, half, sheet, 2 * slot + axis, sheet.toneOfSlot(slot));
    }
  }
}

void showLabelChips(ui::Ui& ui, const Rect& rect, Sheet& sheet, int slot) {
  Draft& draft = sheet.draft;
  const std::string& name = draft.form().slots[slot].name;
  ui.group({ui::Role::radiogroup, name, rect}, [&] {
    const auto count = static_cast<int>(draft.order().size());
    for (int place = 0; place < count; ++place) {
      const int option = draft.order()[place];
      ui::AnswerOption chip = chipFor(draft.form().options[option], draft.holds(slot, option), name);
      chip.locked = sheet.locked();
      if (chip.chosen) chip.tone = sheet.toneOfSlot(slot);
      if (ui::chip(ui, rect.column(place, count, chipGap), chip)) draft.choose(slot, option);
    }
  });
}

/// For labels that are too many or too long for a row of chips.
void showLabelList(ui::Ui& ui, Rect rect, Sheet& sheet, int slot) {
  Draft& draft = sheet.draft;
  ui::paintTone(ui, rect.cutRight(toneWidth).centre(), sheet.toneOfSlot(slot));
  std::vector<std::string> labels{"Choose…"};
  int chosen = 0;
  for (const int option : draft.order()) {
    if (draft.holds(slot, option)) chosen = static_cast<int>(labels.size());
    labels.push_back(draft.form().options[option].label);
  }
  const std::string& name = draft.form().slots[slot].name;
  if (sheet.locked()) {
    labels.front().clear();
    ui::answerField(ui, rect, name, labels[chosen], ui::Tone::plain, true);
  } else if (const int picked = ui::dropdown(ui, rect, name, labels, chosen).value_or(0); picked > 0) {
    draft.choose(slot, draft.order()[picked - 1]);
  }
}

void showLabels(ui::Ui& ui, Rect& column, Sheet& sheet) {
  const Draft& draft = sheet.draft;
  const double names = nameWidth(ui, draft, column.width * 0.45);
  double widest = 0;
  for (const auto& option : draft.form().options) widest = std::max(widest, ui::chipWidth(ui, option.label));
  const double chips = (widest + chipGap) * static_cast<double>(draft.order().size()) - chipGap;
  const bool fits = names + 8 + chips <= column.width;
  std::vector<Rect> cells =
      ui::cutCells(column, draft.slots(), {names + 8 + chips, ui.controlSize(chipHeight)}, {20, 6});
  for (int slot = 0; slot < draft.slots(); ++slot) {
    Rect& cell = cells[slot];
    paintName(ui, cell.cutLeft(names, 8), draft.form().slots[slot].name);
    if (fits) {
      showLabelChips(ui, cell.cutLeft(std::min(cell.width, chips * 1.6)), sheet, slot);
    } else {
      showLabelList(ui, cell, sheet, slot);
    }
  }
}

void showPicks(ui::Ui& ui, Rect& column, Sheet& sheet) {
  Draft& draft = sheet.draft;
  double widest = 44;
  for (const auto& slot : draft.form().slots) widest = std::max(widest, ui::chipWidth(ui, slot.name));
  const bool wordy = widest > column.width / 2;
  inGroup(ui, column, ui::Role::group, [&] {
    const std::vector<Rect> cells =
        ui::cutCells(column, wordy ? 0 : draft.slots(), {widest, ui.controlSize(36)}, {8, 8});
    for (int slot = 0; slot < draft.slots(); ++slot) {
      const bool picked = draft.holds(slot, 1);
      // A cross on one that was left out would give the answer away.
      const ui::AnswerOption option{text::literal(draft.form().slots[slot].name), picked,
                                    picked ? sheet.toneOfSlot(slot) : ui::Tone::plain, sheet.locked(),
                                    ui::Role::toggle};
      if (wordy ? ui::wrappingOption(ui, column, option) : ui::chip(ui, cells[slot], option)) draft.togglePick(slot);
    }
  });
}

}  // namespace

ui::AnswerOption chipFor(const learn::AnswerForm::Option& option, bool chosen, std::string_view owner) {
  return {.label = option.label,
          .chosen = chosen,
          .name = fmt::format("{}: {}", owner, option.label),
          .cluster = option.cluster};
}

void showControls(ui::Ui& ui, Rect& column, Sheet& sheet) {
  switch (sheet.draft.form().style) {
    case Style::choice:
      return showChoice(ui, column, sheet);
    case Style::words:
      return showWords(ui, column, sheet);
    case Style::numbers:
    case Style::level:
      return showNumbers(ui, column, sheet);
    case Style::labels:
      return showLabels(ui, column, sheet);
    case Style::picks:
      return showPicks(ui, column, sheet);
    case Style::places:
      return showPlaces(ui, column, sheet);
    case Style::scene:
      return;
  }
}

std::string instructionFor(const Draft& draft, bool hasPicture) {
  const learn::AnswerForm& form = draft.form();
  const bool clickable = hasPicture && !form.slots.empty() && !form.slots.back().marks.empty();
  switch (form.style) {
    case Style::choice:
      return clickable ? "Choose one, here or on the picture." : "Choose one.";
    case Style::words:
      return "Type a word or two.";
    case Style::numbers:
      return "You can type a sum, such as 7/3 or sqrt(10).";
    case Style::labels:
      return clickable                ? "Answer here, or choose a label above the picture and then its points."
             : form.slots.size() == 1 ? "Choose one."
                                      : "Answer for each.";
    case Style::picks:
      return fmt::format("Pick {}{}.", form.picks > 0 ? text::count(form.picks) : "all that apply",
                         clickable ? ", here or on the picture" : "");
    case Style::places:
      return hasPicture ? "Drag on the picture, or type numbers or sums such as 7/3." : "Type numbers, or sums.";
    case Style::level:
      return hasPicture ? "Drag on the picture to place the line, or type a number." : "Type a number.";
    case Style::scene:
      break;
  }
  return "Change the playground until you think you have it.";
}

}  // namespace shoal::asking
