#include "app/screens/teach/hand_out_dialog.hpp"

#include "app/model/files/names.hpp"
#include "app/screens/files/dialog_parts.hpp"
#include "app/screens/teach/parts.hpp"
#include "app/screens/teach/words.hpp"

namespace shoal::teach {

void HandOutDialog::open(Host& host, const learn::Assignment& assignment) {
  handout_ = learn::storedHandout(assignment);
  fileName_ = fileNameFor(assignment.title, ".html");
  sharer_.makeLink(host, handout_);
}

void HandOutDialog::showWays(Context& context, Rect& column, double codeHeight) {
  ui::Ui& ui = context.ui;
  const Sharer::Link& link = *sharer_.link();
  const bool linked = !link.scene.empty();
  if (linked) sharer_.showLink(context, column, codeHeight);
  column.cutTop(6);
  const ui::Button page{"Save as one HTML file", icon::download, false, linked ? Look::outlined : Look::primary};
  if (ui::button(ui, column.cutTop(38, 8), page)) sharer_.save(context.host, "savePage", fileName_, handout_);
  dialogNote(ui, column,
             "Post it on your course site, or send it. It opens on the assignment in any browser, with no network. " +
                 (linked ? "" : link.obstacle("This assignment")));
  dialogNote(
      ui, column,
      fmt::format("Each student hands in a small file or a code, which you drop on “Mark results”. {}", notAnExam));
}

void HandOutDialog::show(Context& context) {
  if (handout_.empty()) return;
  ui::Ui& ui = context.ui;
  const bool hasCode = sharer_.link() && sharer_.link()->side > 0;
  const bool stays = ui::dialog(ui, "Hand out",
                                {620, hasCode                   ? 900.0
                                      : ui.window().width < 600 ? 400.0
                                                                : 320.0},
                                [&](Rect rect) {
                                  const Rect footer = rect.cutBottom(20, 4);
                                  const double codeHeight =
                                      std::clamp(rect.height - 190, 260.0, std::max(260.0, rect.width));
                                  ui::scrollInCard(ui, "Ways to hand out", rect, [&](Rect& column) {
                                    if (sharer_.link()) showWays(context, column, codeHeight);
                                  });
                                  dialogOutcome(ui, footer, sharer_.outcome);
                                });
  if (!stays) handout_.clear();
}

}  // namespace shoal::teach
