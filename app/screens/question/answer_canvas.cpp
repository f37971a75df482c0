#include "app/screens/question/answer_canvas.hpp"

#include "app/narration/text.hpp"
#include "app/screens/question/answer_controls.hpp"
#include "app/ui/widgets.hpp"

namespace shoal::asking {
namespace {

/// In pixels: about a fingertip.
constexpr double reach = 24;

std::vector<Vec> marksOf(const Draft& draft, int slot) {
  if (draft.form().style != Style::places) return draft.form().slots[slot].marks;
  const auto place = draft.place(slot);
  return place ? std::vector{*place} : std::vector<Vec>{};
}

/// What the next click will do: which label it gives, or which slot it places.
void showHand(ui::Ui& ui, Rect row, Sheet& sheet) {
  Draft& draft = sheet.draft;
  const bool painting = draft.form().style == Style::labels;
  const std::string name = painting ? "Paint with" : "Place";
  std::vector<learn::AnswerForm::Option> options = draft.form().options;
  if (!painting) {
    options.clear();
    for (const auto& slot : draft.form().slots) options.push_back({slot.name});
  }
  ui.paint.textIn(row.cutLeft(ui.paint.textWidth(name, {13}) + 1, 10), name, {13, ui.palette().muted});
  double needed = 0;
  std::vector<std::string> labels;
  for (const auto& option : options) {
    needed += ui::chipWidth(ui, option.label) + 12;
    labels.push_back(option.label);
  }
  if (needed > row.width) {
    const Rect rect = row.cutLeft(std::min(row.width, 200.0));
    draft.inHand = ui::dropdown(ui, rect, name, labels, draft.inHand).value_or(draft.inHand);
    return;
  }
  ui.group({ui::Role::radiogroup, name, row}, [&] {
    for (int index = 0; index < std::ssize(options); ++index) {
      const Rect rect = row.cutLeft(ui::chipWidth(ui, labels[index]) + 8, 4);
      if (ui::chip(ui, rect, chipFor(options[index], index == draft.inHand, name))) draft.inHand = index;
    }
  });
}

/// For screen readers: what has changed on the picture.
std::string changeInWords(const Draft& draft, const learn::Answer& before) {
  const learn::AnswerForm& form = draft.form();
  std::string words;
  for (int value = 0; value < std::ssize(before.values); ++value) {
    const std::optional<double> now = draft.answer().values[value];
    if (now == before.values[value]) continue;
    if (form.style == Style::picks) {
      if (now.value_or(0) == before.values[value].value_or(0)) continue;
      words += fmt::format("{} is {}picked. ", form.slots[value].name, draft.holds(value, 1) ? "" : "not ");
    } else if (form.style == Style::places || form.style == Style::level) {
      words += fmt::format("{}: {}. ", draft.nameOf(value), draft.typed(value));
    } else {
      words += fmt::format("{}{}. ", form.style == Style::labels ? form.slots[value].name + ": " : "",
                           form.options[static_cast<int>(now.value_or(0))].label);
    }
  }
  return text::plain(words);
}

}  // namespace

const ui::SharedFigure& AnswerCanvas::figure(const Sheet& sheet, const Palette& palette) {
  return figure_.get(sheets_, sheet.pictured(), sheet.reveal(), palette, [&]() -> ui::SharedFigure {
    auto picture = sheet.question().picture(sheet.pictured(), sheet.reveal(), palette);
    return picture ? std::make_shared<const Figure>(std::move(*picture)) : nullptr;
  });
}

std::optional<int> AnswerCanvas::slotAt(const Draft& draft, Vec pixel) const {
  std::optional<int> nearest;
  double least = reach;
  for (int slot = 0; slot < draft.slots(); ++slot) {
    for (const Vec mark : marksOf(draft, slot)) {
      const double distance = (plot_.viewport().toScreen(mark) - pixel).length();
      if (distance >= least) continue;
      least = distance;
      nearest = slot;
    }
  }
  return nearest;
}

void AnswerCanvas::takePointer(const ui::Ui& ui, const ui::Plot::Pointed& pointed, Draft& draft) {
  const Viewport& viewport = plot_.viewport();
  const Vec pixel = ui.pointer().at;
  const Style style = draft.form().style;
  const std::optional<int> slot = slotAt(draft, pixel);
  if (pointed.grabbed) {
    grip_ = {};
    if (style == Style::places && slot) {
      draft.inHand = *slot;
      grip_ = viewport.toScreen(marksOf(draft, *slot).front()) - pixel;
    }
  }
  const Rect& area = viewport.area;
  const Vec gripped = pixel + grip_;
  const Vec to = viewport.toData(
      {std::max(area.x, std::min(gripped.x, area.right())), std::max(area.y, std::min(gripped.y, area.bottom()))});
  if (style == Style::level && pointed.held) draft.dragTo(0, to.y);
  if (style == Style::places && pointed.held && (ui.pointer().dragged || grip_ == Vec{})) {
    draft.dragTo(2 * draft.inHand, to.x);
    draft.dragTo(2 * draft.inHand + 1, to.y);
  }
  if (!slot) return;
  if (style == Style::labels && (pointed.clicked || (pointed.held && ui.pointer().dragged))) {
    draft.choose(*slot, draft.inHand);
  }
  if (style == Style::picks && pointed.clicked) draft.togglePick(*slot);
  if (style == Style::choice && pointed.clicked && *slot < std::ssize(draft.order())) draft.choose(0, *slot);
}

void AnswerCanvas::ring(ui::Ui& ui, const Draft& draft, int slot) const {
  constexpr int mostRings = 40;
  Figure rings;
  for (const Vec mark : marksOf(draft, slot) | std::views::take(mostRings)) {
    rings.add(Mark{.at = mark, .glyph = Glyph::disc, .radius = 17, .fill = ui.palette().accent.faded(0.14)});
  }
  plot_.overlay(ui, rings);
}

void AnswerCanvas::show(ui::Ui& ui, Rect rect, Sheet& sheet, bool inColumn) {
  Draft& draft = sheet.draft;
  const Style style = draft.form().style;
  const bool marked = draft.slots() > 0 && !draft.form().slots.back().marks.empty();
  const bool dragged = style == Style::places || style == Style::level;
  const bool clicked = marked && (style == Style::labels || style == Style::picks || style == Style::choice);
  if ((style == Style::labels && marked) || (style == Style::places && draft.slots() > 1)) {
    const Rect row = rect.cutTop(ui.controlSize(ui::tallButton), 2).withHeight(ui.controlSize(30));
    if (!sheet.locked()) showHand(ui, row, sheet);
  }

  const bool live = !sheet.locked() && (dragged || clicked);
  const std::optional<int> near = live ? slotAt(draft, ui.pointer().at) : std::nullopt;
  const char* cursor = style == Style::level ? "ns-resize" : dragged ? (near ? "grab" : "crosshair") : "pointer";
  const ui::Plot::Pointed pointed =
      plot_.show(ui, rect, figure(sheet, ui.palette()),
                 {.moment = 3 * std::int64_t{sheet.number()} + std::to_underlying(sheet.reveal()),
                  .draggable = live && (dragged || !inColumn),
                  .cursor = live && (dragged || near) ? cursor : ""});
  focused_ = live && pointed.focused;
  if (!live) return;
  if (near && pointed.hovered && !pointed.held) ring(ui, draft, *near);
  const learn::Answer before = draft.answer();
  takePointer(ui, pointed, draft);
  if (draft.answer() == before) return;
  if (ui.pointer().byKeys) ui.announce(changeInWords(draft, before));
  ui.wakeIn(0);
}

}  // namespace shoal::asking
