#pragma once

#include "app/screens/question/sheet.hpp"

namespace shoal::asking {

/// The controls for an answer of any style, cut from the top of the column. They need no picture.
void showControls(ui::Ui& ui, Rect& column, Sheet& sheet);

/// How to give an answer of this style.
std::string instructionFor(const Draft& draft, bool hasPicture);

/// The chip that gives `owner` a label.
ui::AnswerOption chipFor(const learn::AnswerForm::Option& option, bool chosen, std::string_view owner);

}  // namespace shoal::asking
