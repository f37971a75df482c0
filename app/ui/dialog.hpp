#pragma once

#include <functional>
#include <optional>
#include <string>

#include "app/ui/widgets.hpp"

namespace shoal::ui {

/// A card in the middle of the window, no larger than `size`. False once the learner has closed it.
bool dialog(Ui& ui, const std::string& title, Vec size, const std::function<void(Rect)>& content);
/// Cuts the button's room from the right of a row.
bool buttonAtRight(Ui& ui, Rect& row, const Button& spec);
/// Asks before something is lost. True to go ahead, false to leave it, and nothing while it is still open.
std::optional<bool> confirm(Ui& ui, const std::string& title, const std::string& marked, const std::string& action);

}  // namespace shoal::ui
