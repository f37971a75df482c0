#include "app/ui/commentary.hpp"

#include "app/narration/text.hpp"
#include "app/ui/paragraph.hpp"
#include "app/ui/widgets.hpp"

namespace shoal::ui {
namespace {

constexpr double codeLineHeight = 22;
/// Quicker work would only make the bar flicker.
constexpr double secondsBeforeProgress = 0.3;

}  // namespace

void narrationCard(Ui& ui, const Rect& rect, const Narration& narration, bool isProblem, int largest) {
  const Palette& palette = ui.palette();
  Rect inside = card(ui, rect).inset(0, -3);
  const auto joined = [](const std::string& first, const std::string& second) {
    return first.empty() || second.empty() ? first + second : first + " " + second;
  };
  const std::string rest = joined(narration.working, narration.invitation);
  const std::string spoken = joined(narration.sentence, rest);
  ui.add({Role::status, text::plain(spoken), inside});
  if (isProblem) ui.paint.icon(inside.cutLeft(20, 10).centre(), icon::circleAlert, 20, palette.problem);

  // The card keeps its size, so that the plot does not jump; a long sentence gets smaller type instead.
  constexpr int smallest = 11;
  for (int size = largest;; --size) {
    const Paragraph sentence(ui.paint, narration.sentence, {static_cast<double>(size), palette.ink}, inside.width);
    const Paragraph working(ui.paint, rest, {size - 1.0, palette.muted}, inside.width);
    const double spare = inside.height - sentence.height() - working.height();
    if (spare < 0 && size > smallest) continue;
    const Vec top{inside.x, inside.y + std::max(0.0, spare / 2)};
    ui.paint.pushClip(rect);
    sentence.paint(ui.paint, top, palette);
    working.paint(ui.paint, top + Vec{0, sentence.height()}, palette);
    ui.paint.popClip();
    return;
  }
}

double pseudocodeHeight(const Pseudocode& lines) { return 44 + codeLineHeight * static_cast<double>(lines.size()); }

void pseudocodeCard(Ui& ui, const Rect& rect, const Pseudocode& lines, int lit) {
  const Palette& palette = ui.palette();
  Rect inside = card(ui, rect);
  heading(ui, inside.cutTop(24, 2), "Algorithm");
  ui.group({Role::list, "Algorithm", inside}, [&] {
    for (int index = 0; index < std::ssize(lines); ++index) {
      Rect row = inside.cutTop(codeLineHeight);
      ui.add({.role = Role::listitem, .name = std::string(lines[index]), .rect = row, .checked = index == lit});
      if (index == lit) ui.paint.box(row.inset(-4, 0), 5, palette.highlight);
      const TextStyle style{13, palette.ink, index == lit};
      ui.paint.textIn(row.cutLeft(16, 2), std::to_string(index + 1), {13, palette.muted, index == lit, Align::centre});
      ui.paint.textIn(row, lines[index], style);
    }
  });
}

void jobStatus(Ui& ui, const Rect& over, const Host& host, JobState& job, const std::string& what) {
  if (!job.busy() && !job.cancelled()) return;
  if (const double wait = secondsBeforeProgress - job.secondsBusy(host); job.busy() && wait > 0) {
    ui.wakeIn(wait);
    return;
  }
  Rect inside = card(ui, Rect::around(over.centre(), std::min(340.0, over.width), 60));
  const Rect action = inside.cutRight(84, 12).withHeight(ui.controlSize());
  if (job.cancelled()) {
    label(ui, inside, "Cancelled.", {14, ui.palette().ink});
    if (button(ui, action, {.label = "Run again", .key = what})) job.resume();
    return;
  }
  label(ui, inside.cutTop(26), what + "…", {13, ui.palette().ink});
  progressBar(ui, inside.cutTop(12), what, job.progress());
  if (button(ui, action, {.label = "Cancel", .key = what})) job.cancel();
}

}  // namespace shoal::ui
