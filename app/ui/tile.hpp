#pragma once

#include <string>

#include "app/ui/ui.hpp"

namespace shoal::ui {

/// A button that is a small picture with a caption.
struct Tile {
  std::string caption;
  std::string hint;
  bool chosen = false;
  /// One or the other.
  const Figure* picture = nullptr;
  const char* icon = nullptr;
};

bool tile(Ui& ui, const Rect& rect, const Tile& tile);

}  // namespace shoal::ui
