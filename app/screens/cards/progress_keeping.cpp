#include "app/screens/cards/progress_keeping.hpp"

#include "app/learn/cards/progress_file.hpp"
#include "app/learn/cards/records.hpp"
#include "app/model/job.hpp"
#include "app/screens/cards/card_parts.hpp"
#include "app/ui/dialog.hpp"
#include "app/ui/paragraph.hpp"
#include "engine/core/error.hpp"

namespace shoal::cards {

void ProgressKeeping::receive(Store& store, const Message& file) {
  outcome_.clear();
  const auto failure = failureOf([&] {
    if (file.data.contains("error")) refuse("The browser cannot read that file.");
    if (file.data.contains("tooLarge")) refuse("That file is too large to be Shoal progress.");
    outcome_ = learn::importProgress(store, file.bytes);
  });
  problem_ = failure ? *failure + " Nothing was changed." : "";
}

void ProgressKeeping::show(Context& context, Rect& column) {
  ui::Ui& ui = context.ui;
  ui::titleLine(ui, column.cutTop(22, 6), "Keeping your progress", 15);
  ui::note(ui, column,
           "It is saved in this browser and nowhere else. Export it to keep it safe, or to carry it to another "
           "computer. Importing adds to what is here.",
           12);
  ui::ButtonRows buttons(ui, column, ui.controlSize());
  if (buttons.add({"Export progress", icon::download})) {
    context.host.notify("saveFile", {{{"name", "Shoal-progress.json"}}, learn::progressFile(context.store)});
    outcome_ = "Saved Shoal-progress.json.";
    problem_.clear();
  }
  if (buttons.add({"Import progress…", icon::upload})) {
    picking_ = context.host.request("pickFiles", {{{"accept", ""}, {"mostBytes", learn::mostProgressBytes}}},
                                    [this, &store = context.store](const Message& file) { receive(store, file); });
  }
  if (buttons.add({"Erase progress…", icon::trash2})) asksToErase_ = true;
  ui::problem(ui, column, problem_);
  if (outcome_.empty()) return;
  const ui::Paragraph lines(ui.paint, outcome_, {13, ui.palette().accent, true}, column.width);
  const Rect rect = column.cutTop(lines.height(), 8);
  ui.add({ui::Role::alert, outcome_, rect});
  lines.paint(ui.paint, {rect.x, rect.y}, ui.palette());
}

void ProgressKeeping::showDialog(Context& context) {
  if (!asksToErase_) return;
  const auto answer = ui::confirm(context.ui, "Erase your progress?",
                                  "Your reviews, your answers, the cards that you wrote and your place in lessons and "
                                  "challenges will all go. Only an exported file can bring them back. Assignments and "
                                  "your work in the playground stay.",
                                  "Erase");
  asksToErase_ = !answer;
  if (answer != true) return;
  learn::eraseProgress(context.store);
  outcome_ = "Your progress is erased.";
  problem_.clear();
}

}  // namespace shoal::cards
