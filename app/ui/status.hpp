#pragma once

#include <string>

#include "app/ui/ui.hpp"

/// Wrapped text with a role of its own. Each cuts the room it takes from the top of the column, and `key` is what
/// `Ui::focusOn` and `Ui::reveal` find it by.
namespace shoal::ui {

/// Marked text that screen readers say whenever it changes.
void status(Ui& ui, Rect& column, const std::string& marked, const TextStyle& style, double gap = 0,
            const std::string& key = {});
/// The same on a tinted panel, beside an icon.
void statusNote(Ui& ui, Rect& column, const std::string& marked, const char* icon, Colour colour,
                const std::string& key = {});
/// A heading in strong type.
void title(Ui& ui, Rect& column, const std::string& plainText, double size, const std::string& key = {});

}  // namespace shoal::ui
