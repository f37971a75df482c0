#pragma once

#include <string>

#include "app/screens/screen.hpp"
#include "app/ui/widgets.hpp"

/// What the dialogs for opening, sharing and exporting have in common.
namespace shoal {

/// Cuts the button's room from the right of a row.
bool buttonAtRight(ui::Ui& ui, Rect& row, const ui::Button& button);

/// These two cut their room from the top of a column. A problem is announced as well as shown.
void dialogNote(ui::Ui& ui, Rect& column, const std::string& plainText, double gap = 8);
void dialogProblem(ui::Ui& ui, Rect& column, const std::string& plainText);

/// Shows and announces what came of the last press, if anything has.
void dialogOutcome(ui::Ui& ui, const Rect& rect, const std::string& plainText);

/// Opens the learner's own data, and says what was done with it. `remark` is a sentence, or empty.
void openOwnData(Context& context, Dataset data, const std::string& remark);

}  // namespace shoal
