#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "app/figures/surface.hpp"

namespace shoal::ui {

/// Marked text (see narration/text.hpp), broken into lines.
class Paragraph {
 public:
  Paragraph(const Surface& surface, std::string_view marked, const TextStyle& style, double width);

  double width() const { return widest_; }
  double height() const { return runs_.empty() ? 0 : (line_ + 1) * lineHeight(); }
  void paint(Surface& surface, Vec topLeft, const Palette& palette) const;

 private:
  struct Run {
    std::string text;
    double x = 0;
    int line = 0;
    bool strong = false;
    int cluster = -1;
  };

  double lineHeight() const { return std::round(style_.size * 1.42); }

  TextStyle style_;
  std::vector<Run> runs_;
  int line_ = 0;
  double widest_ = 0;
};

}  // namespace shoal::ui
