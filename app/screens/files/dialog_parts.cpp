#include "app/screens/files/dialog_parts.hpp"

#include <fmt/format.h>

#include "app/model/catalogue.hpp"
#include "app/model/parameters.hpp"
#include "app/narration/text.hpp"
#include "app/ui/paragraph.hpp"

namespace shoal {

bool buttonAtRight(ui::Ui& ui, Rect& row, const ui::Button& button) {
  return ui::button(ui, row.cutRight(ui::widthOf(ui, button), 8).withHeight(ui::controlHeight), button);
}

void dialogNote(ui::Ui& ui, Rect& column, const std::string& plainText, double gap) {
  ui::paragraph(ui, column, text::literal(plainText), {13, ui.palette().muted}, gap);
}

void dialogProblem(ui::Ui& ui, Rect& column, const std::string& plainText) {
  if (plainText.empty()) return;
  const Palette& palette = ui.palette();
  const ui::Paragraph lines(ui.paint, text::literal(plainText), {14, palette.ink}, column.width - 52);
  Rect rect = column.cutTop(lines.height() + 18, 10);
  ui.add({ui::Role::alert, plainText, rect});
  ui.paint.box(rect, ui::rounding, palette.problem.faded(0.07), {palette.problem});
  ui.paint.icon(rect.cutLeft(40).centre(), icon::circleAlert, 18, palette.problem);
  lines.paint(ui.paint, {rect.x, rect.y + 9}, palette);
}

void dialogOutcome(ui::Ui& ui, const Rect& rect, const std::string& plainText) {
  if (plainText.empty()) return;
  ui.add({ui::Role::alert, plainText, rect});
  ui.paint.textIn(rect, plainText, {13, ui.palette().accent, true});
}

void openOwnData(Context& context, Dataset data, const std::string& remark) {
  std::string said = fmt::format("Loaded {}.", text::count(data.size(), data.distances ? "object" : "point"));
  if (!remark.empty()) said += " " + remark;
  Document document = withData(context.workspace.document(), std::move(data));
  if (document.settings.isOn(parameters::standardise)) {
    said += " Standardise is now on, because one column is spread over ten times as widely as another.";
  }
  // The liquid takes no points, and k-means no distances.
  if (document.screen == "liquid") document.screen = "kmeans";
  if (document.screen == "kmeans" && document.data->distances) {
    document.settings.set(parameters::centreMethod, 1);
    said += " A distance table has no means to take, so the method is now k-medoids.";
  }
  context.workspace.open(std::move(document));
  context.workspace.tell({said});
}

}  // namespace shoal
