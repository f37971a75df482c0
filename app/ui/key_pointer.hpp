#pragma once

#include <functional>
#include <string>

#include "app/ui/ui.hpp"

namespace shoal::ui {

/// Visits the place and name of each mark and point of a figure.
void forEachLandmark(const Figure& figure, bool onlyNamed, const std::function<void(Vec, std::string_view)>& visit);

/// The names and coordinates of a place. `name` is of anything there that the figure's marks do not name.
std::string placeInWords(const Figure& figure, const Viewport& viewport, Vec pixel, std::string name);

/// The pointer that the keys work.
struct Crosshair {
  Vec at;
  bool held = false;
  /// Marked text.
  std::string caption;

  void paint(Ui& ui, const Rect& area) const;
};

/// Lets the keys work the pointer on the figure that has the focus, so that they can do whatever a mouse can.
/// The arrows move it, N and P go from mark to mark, Enter clicks, and Space holds and lets go.
Crosshair pointByKeys(Ui& ui, const Figure& figure, const Viewport& viewport, const Response& response,
                      const std::function<std::string(Vec pixel)>& wordsFor);

}  // namespace shoal::ui
