#include "app/screens/question/exhibit_view.hpp"

#include "app/screens/question/button_rows.hpp"

namespace shoal {

bool ExhibitView::show(Context& context, const Rect& rect, const std::vector<std::string>& paragraphs) {
  ui::Ui& ui = context.ui;
  const ui::Button back{"Back to the question", icon::arrowLeft, false, ui::Button::Look::primary};
  if (std::exchange(isNew_, false)) ui.focusOn(back.label);
  bool done = false;
  const auto guide = [&](Rect& column) {
    done = ui::button(ui, column.cutTop(tallButton, 12), back);
    for (const std::string& paragraph : paragraphs) ui::paragraph(ui, column, paragraph, {14, ui.palette().ink}, 10);
  };
  sandbox_.show(context, rect, {.guide = guide});
  if (done) ui.focusOn(button().label);
  return !done;
}

}  // namespace shoal
