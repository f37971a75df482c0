#pragma once

#include <map>
#include <string>

#include <emscripten/val.h>

#include "app/ui/painter.hpp"

namespace shoal {

/// Has web/page/lettering.ts draw each line, and keeps the picture in Dear ImGui's font atlas.
class BrowserTypesetter final : public ui::Typesetter {
 public:
  explicit BrowserTypesetter(emscripten::val lettering) : lettering_(std::move(lettering)) {}

  double width(std::string_view text, const TextStyle& style) override;
  void paint(ImDrawList& list, Vec at, std::string_view text, const TextStyle& style) override;
  /// Call it between frames. When the atlas holds many lines, it frees those not painted since the last call.
  void sweep();

 private:
  struct Line {
    int rectangle = 0;
    bool used = true;
  };

  int draw(std::string_view text, const TextStyle& style);

  emscripten::val lettering_;
  std::map<std::string, Line> lines_;
};

}  // namespace shoal
