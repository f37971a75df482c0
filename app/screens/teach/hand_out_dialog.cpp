#include "app/screens/teach/hand_out_dialog.hpp"

#include "app/model/files/names.hpp"
#include "app/screens/teach/parts.hpp"
#include "app/screens/teach/words.hpp"
#include "app/ui/dialog.hpp"
#include "app/ui/widgets.hpp"

namespace shoal::teach {

HandOutDialog::HandOutDialog(Host& host, const learn::Assignment& assignment)
    : handout_(learn::storedHandout(assignment)), fileName_(fileNameFor(assignment.title, ".html")) {
  sharer_.makeLink(host, handout_);
}

void HandOutDialog::showWays(Context& context, Rect& column, double codeHeight) {
  ui::Ui& ui = context.ui;
  const Sharer::Link& link = *sharer_.link();
  const bool linked = !link.scene.empty();
  if (linked) sharer_.showLink(context, column, codeHeight);
  column.cutTop(6);
  const ui::Button page{"Save as one HTML file", icon::download, false, linked ? Look::outlined : Look::primary};
  if (ui::button(ui, column.cutTop(ui.controlSize(ui::tallButton), 12), page))
    sharer_.save(context.host, "savePage", fileName_, handout_);
  numberedSteps(ui, column,
                {linked ? "Share the link, or the file, which works with no network."
                        : "Send the file, or post it on your course site. It works with no network.",
                 "Each student answers, and sends you a small file or a code.", "Drop them all on “Mark results”."});
  if (!linked) ui::note(ui, column, link.obstacle("This assignment"), 4);
  ui::note(ui, column, notAnExam);
}

bool HandOutDialog::show(Context& context) {
  ui::Ui& ui = context.ui;
  const bool linked = sharer_.link() && !sharer_.link()->scene.empty();
  const double wordsHeight = (ui.window().width < 660 ? 370 : 300) + (linked ? 50 : 0);
  return ui::dialog(ui, "Hand out", {660, linked && sharer_.link()->side > 0 ? 900 : wordsHeight}, [&](Rect rect) {
    const Rect footer = rect.cutBottom(20, 4);
    const double codeHeight = std::clamp(rect.height - 130, 260.0, std::max(260.0, rect.width));
    ui::scrollInCard(ui, "Ways to hand out", rect, [&](Rect& column) {
      if (sharer_.link()) showWays(context, column, codeHeight);
    });
    ui::outcome(ui, footer, sharer_.outcome);
  });
}

}  // namespace shoal::teach
