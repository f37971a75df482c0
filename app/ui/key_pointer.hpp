#pragma once

#include <functional>
#include <string>

#include "app/ui/ui.hpp"

namespace shoal::ui {

/// Visits the place and name of each mark and point of a figure.
void forEachLandmark(const Figure& figure, bool onlyNamed, const std::function<void(Vec, std::string_view)>& visit);

/// Lets the keys work the pointer on the figure that has the focus, so that they can do whatever a mouse can.
/// The arrows move it, N and P go from mark to mark, Enter clicks, and Space holds and lets go.
void pointByKeys(Ui& ui, const Figure& figure, const Viewport& viewport, const Response& response,
                 const std::function<std::string(Vec)>& nameAt);

}  // namespace shoal::ui
