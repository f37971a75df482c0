#include "app/screens/lessons/glossary_dialog.hpp"

#include "app/narration/text.hpp"
#include "app/ui/dialog.hpp"
#include "app/ui/widgets.hpp"

namespace shoal::course {
namespace {

constexpr const char* searchName = "Search the glossary";

void listTerms(ui::Ui& ui, Rect& column, const std::vector<const learn::Term*>& terms) {
  for (const learn::Term* term : terms) {
    ui::paragraph(ui, column, fmt::format("{}: {}", text::strong(term->name), term->meaning), {14, ui.palette().ink},
                  10);
  }
}

}  // namespace

void GlossaryDialog::open(ui::Ui& ui, const std::string& words) {
  open_ = true;
  sought_.clear();
  onPage_.clear();
  for (const learn::Term& term : learn::glossary()) {
    if (term.isUsedIn(words)) onPage_.push_back(&term);
  }
  // A phone's keyboard would cover the list.
  if (!ui.environment.coarsePointer) ui.focusOn(searchName);
}

void GlossaryDialog::showBody(ui::Ui& ui, Rect rect) {
  ui::entry(ui, rect.cutTop(ui.controlSize(36), 6), {.name = searchName, .placeholder = "Search for a word"}, sought_);
  const Terms& found = found_.get(sought_, [&] { return learn::searchGlossary(sought_); });
  const std::string tally =
      found.empty() ? "No word matches. Try fewer letters." : text::count(std::ssize(found), "word");
  const Rect line = rect.cutTop(20, 6);
  ui.add({ui::Role::status, tally, line});
  ui.paint.textIn(line, tally, {12, ui.palette().muted});
  ui::scrollInCard(ui, sought_.empty() ? "Words" : "Words found", rect, [&](Rect& column) {
    if (sought_.empty() && !onPage_.empty()) {
      ui::heading(ui, column.cutTop(20, 4), "On this page");
      listTerms(ui, column, onPage_);
      column.cutTop(8);
      ui::heading(ui, column.cutTop(20, 4), "A to Z");
    }
    listTerms(ui, column, found);
  });
}

void GlossaryDialog::show(ui::Ui& ui) {
  if (open_) open_ = ui::dialog(ui, "Glossary", {600, 680}, [&](Rect rect) { showBody(ui, rect); });
}

}  // namespace shoal::course
