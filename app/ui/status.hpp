#pragma once

#include <string>

#include "app/ui/ui.hpp"

/// Wrapped text with a role or a look of its own. Each cuts the room it takes from the top of the column, and `key` is
/// what `Ui::focusOn` and `Ui::reveal` find it by.
namespace shoal::ui {

/// Marked text that screen readers say whenever it changes.
void status(Ui& ui, Rect& column, const std::string& marked, const TextStyle& style, double gap = 0,
            const std::string& key = {});
/// The same on a tinted panel, beside an icon.
void statusNote(Ui& ui, Rect& column, const std::string& marked, const char* icon, Colour colour,
                const std::string& key = {});
/// A heading in strong type.
void title(Ui& ui, Rect& column, const std::string& plainText, double size, const std::string& key = {});
/// Small and quiet.
void note(Ui& ui, Rect& column, const std::string& plainText, double gap = 8);
/// These two are announced as well as shown, and show nothing for no text: a fault, and what came of the last press.
void problem(Ui& ui, Rect& column, const std::string& plainText);
void outcome(Ui& ui, const Rect& rect, const std::string& plainText);

}  // namespace shoal::ui
