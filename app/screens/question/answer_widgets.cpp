#include "app/screens/question/answer_widgets.hpp"

#include "app/narration/text.hpp"
#include "app/ui/paragraph.hpp"

namespace shoal::ui {
namespace {

constexpr int greenCluster = 2;

std::string spokenTone(Tone tone) { return tone == Tone::right ? "Right" : tone == Tone::wrong ? "Not right" : ""; }

Response addOption(Ui& ui, const Rect& rect, const AnswerOption& option) {
  return ui.add({.role = option.role,
                 .name = option.name.empty() ? text::plain(option.label) : option.name,
                 .rect = rect,
                 .hint = spokenTone(option.tone),
                 .checked = option.chosen,
                 .disabled = option.locked});
}

}  // namespace

Colour colourOf(Tone tone, const Palette& palette) {
  if (tone == Tone::plain) return palette.accent;
  return tone == Tone::right ? palette.clusterInk(greenCluster) : palette.problem;
}

void paintTone(Ui& ui, Vec centre, Tone tone) {
  if (tone == Tone::plain) return;
  ui.paint.icon(centre, tone == Tone::right ? icon::check : icon::x, 16, colourOf(tone, ui.palette()));
}

bool wrappingOption(Ui& ui, Rect& column, const AnswerOption& option) {
  constexpr double indent = 40;
  const Palette& palette = ui.palette();
  const Paragraph lines(ui.paint, option.label, {15, palette.ink}, column.width - indent - 34);
  const Rect rect = column.cutTop(ui.controlSize(lines.height() + 20), 8);
  const Response response = addOption(ui, rect, option);
  const bool lit = option.chosen || option.tone != Tone::plain;
  const Colour colour = colourOf(option.tone, palette);
  const Colour fill = lit ? mix(palette.card, colour, 0.09) : response.hovered ? palette.well : palette.card;
  ui.paint.box(rect, rounding, fill, lit ? Stroke{colour, 1.5} : Stroke{palette.border});

  const double top = rect.centre().y - lines.height() / 2;
  const Vec mark{rect.x + 21, top + 10.5};
  const Stroke edge{option.chosen ? colour : palette.faint, 1.5};
  if (option.role == Role::radio) {
    ui.paint.circle(mark, 8, palette.card, edge);
    if (option.chosen) ui.paint.circle(mark, 4.5, colour, {});
  } else {
    ui.paint.box(Rect::around(mark, 17, 17), 4, option.chosen ? colour : palette.card, edge);
    if (option.chosen) ui.paint.icon(mark, icon::check, 13, palette.card);
  }
  lines.paint(ui.paint, {rect.x + indent, top}, palette);
  paintTone(ui, {rect.right() - 19, mark.y}, option.tone);
  return response.pressed;
}

double chipWidth(const Ui& ui, const std::string& label) {
  return std::max(ui.controlSize(), std::ceil(ui.paint.textWidth(label, {13, {}, true})) + 18);
}

bool chip(Ui& ui, const Rect& rect, const AnswerOption& option) {
  const Palette& palette = ui.palette();
  const Response response = addOption(ui, rect, option);
  const bool coloured = option.cluster >= 0;
  const Colour colour = coloured ? palette.cluster(option.cluster) : palette.accent;
  const Colour fill = option.chosen ? colour : response.hovered ? palette.well : palette.card;
  ui.paint.box(rect, 7, fill, {option.chosen ? colour : palette.border});
  const Colour ink = option.chosen ? inkOn(fill) : coloured ? palette.clusterInk(option.cluster) : palette.ink;
  ui.paint.textIn(rect.inset(3, 0), option.label, {13, ink, option.chosen || coloured, Align::centre});
  if (option.tone != Tone::plain) {
    const Vec corner{rect.right() - 3, rect.y + 3};
    ui.paint.circle(corner, 8, colourOf(option.tone, palette), {palette.card, 1.5});
    ui.paint.icon(corner, option.tone == Tone::right ? icon::check : icon::x, 11, palette.card);
  }
  return response.pressed;
}

bool answerField(Ui& ui, const Rect& rect, const std::string& name, std::string& text, Tone tone, bool locked) {
  const Typed typed = entry(ui, rect, {.name = name, .hint = spokenTone(tone), .disabled = locked}, text);
  if (tone != Tone::plain) ui.paint.box(rect, rounding, {}, {colourOf(tone, ui.palette()), 1.5});
  paintTone(ui, {rect.right() - 16, rect.centre().y}, tone);
  return typed.changed;
}

std::vector<Rect> cutCells(Rect& column, int count, Vec least, Vec gap) {
  const int most = std::max(1, static_cast<int>((column.width + gap.x) / (least.x + gap.x)));
  const int rows = (count + most - 1) / most;
  std::vector<Rect> cells;
  for (int row = 0; row < rows; ++row) {
    const int across = (count + rows - 1) / rows;
    const Rect strip = column.cutTop(least.y, gap.y);
    for (int cell = 0; cell < across && std::ssize(cells) < count; ++cell) {
      cells.push_back(strip.column(cell, across, gap.x));
    }
  }
  return cells;
}

}  // namespace shoal::ui
