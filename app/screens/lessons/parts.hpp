#pragma once

#include <string>

#include "app/learn/lessons/lesson.hpp"
#include "app/ui/widgets.hpp"

/// The Lessons screen.
namespace shoal::course {

/// The keys of the title and the note, which take the focus when the learner arrives and when they have answered.
inline constexpr const char* titleKey = "lesson title";
inline constexpr const char* noteKey = "lesson note";

/// These two cut their room from the top of the column.
void showTitle(ui::Ui& ui, Rect& column, const std::string& title, double size = 21);
/// Marked text on a wash of colour, beside an icon. It is a status, so a change to it is read out.
void showNote(ui::Ui& ui, Rect& column, const std::string& marked, const char* glyph, Colour colour);

/// As in "3. Why k-means stops".
std::string numberedTitle(const learn::Lesson& lesson);
Colour doneColour(const Palette& palette);

}  // namespace shoal::course
