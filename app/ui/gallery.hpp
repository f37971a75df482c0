#pragma once

#include <optional>
#include <span>
#include <string>

#include "app/ui/ui.hpp"

namespace shoal::ui {

/// Something to choose from a gallery, such as a lesson or a kind of exercise.
struct GalleryCard {
  std::string title;
  /// Marked text.
  std::string summary;
  /// For `Ui::focusOn`.
  std::string key;
  /// A word or two in a badge, as in "Solved".
  std::string tag;
  /// One or the other, or neither.
  const Figure* picture = nullptr;
  const char* icon = nullptr;
};

/// Cuts a heading, and then rows of as many cards as fit, from the top of a column. Returns the one that was pressed.
std::optional<int> gallery(Ui& ui, Rect& column, const std::string& title, std::span<const GalleryCard> cards);

}  // namespace shoal::ui
