#pragma once

#include <string>

#include "app/screens/question/sheet.hpp"

namespace shoal::asking {

inline constexpr const char* statusKey = "feedback";

/// What the status says. Without a headline it is a quiet instruction.
struct Feedback {
  std::string headline;
  std::string detail;
  ui::Tone tone = ui::Tone::plain;
};

/// On the sheet's last answer, if there is anything to say of it.
std::optional<Feedback> feedbackOn(const Sheet& sheet, const learn::Attempt& attempt, bool replaying);
void showFeedback(ui::Ui& ui, Rect& column, const Feedback& feedback);

/// A dot for each step of a whole run so far, at the right of the row.
void showSteps(ui::Ui& ui, Rect row, const learn::Attempt& attempt, int present, bool withVerdicts);

}  // namespace shoal::asking
