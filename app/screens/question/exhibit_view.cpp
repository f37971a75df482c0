#include "app/screens/question/exhibit_view.hpp"

#include "app/model/parameters.hpp"
#include "app/ui/widgets.hpp"

namespace shoal {
namespace {

/// A clustering keeps its data, and shows only the view that makes the point, which then has room to be read.
learn::Exhibit focused(learn::Exhibit exhibit) {
  using namespace parameters;
  if (exhibit.controls || exhibit.document.screen == "liquid" || exhibit.document.screen == "compare") return exhibit;
  if (exhibit.view.empty()) exhibit.view = "Main, Algorithm";
  exhibit.controls = std::vector<std::string>{"points"};
  for (const Parameter* parameter : {&standardise, &projection, &metric, &detailSteps, &centreMethod, &k, &seeding,
                                     &seed, &handCentres, &direction, &linkage, &cutK, &eps, &minPts}) {
    exhibit.controls->emplace_back(parameter->key);
  }
  return exhibit;
}

}  // namespace

ExhibitView::ExhibitView(const learn::Exhibit& exhibit) : sandbox_(focused(exhibit)) {}

bool ExhibitView::show(Context& context, const Rect& rect, const std::string& prompt,
                       const std::vector<std::string>& paragraphs) {
  ui::Ui& ui = context.ui;
  const ui::Button back{"Back to the question", icon::arrowLeft, false, ui::Button::Look::primary};
  if (std::exchange(isNew_, false)) ui.focusOn(back.label);
  bool done = false;
  const auto guide = [&](Rect& column) {
    done = ui::button(ui, column.cutTop(ui.controlSize(ui::tallButton), 12), back);
    ui::paragraph(ui, column, prompt, {14, ui.palette().muted}, 10);
    for (const std::string& paragraph : paragraphs) ui::paragraph(ui, column, paragraph, {14, ui.palette().ink}, 10);
  };
  sandbox_.show(context, rect, {.guide = guide});
  if (done) ui.focusOn(button().label);
  return !done;
}

}  // namespace shoal
