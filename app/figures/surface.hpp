#pragma once

#include <span>
#include <string_view>

#include "app/figures/figure.hpp"
#include "app/figures/viewport.hpp"

namespace shoal {

struct TextStyle {
  /// As a CSS font size.
  double size = 14;
  Colour colour;
  bool strong = false;
  Align align = Align::left;
};

/// Something to paint on, in pixels: the screen, or an SVG document.
class Surface {
 public:
  virtual ~Surface() = default;

  virtual void line(std::span<const Vec> points, const Stroke& stroke, bool closed) = 0;
  /// The polygon must be convex.
  virtual void fill(std::span<const Vec> polygon, Colour colour) = 0;
  virtual void circle(Vec centre, double radius, Colour fill, const Stroke& stroke) = 0;
  virtual void box(const Rect& rect, double rounding, Colour fill, const Stroke& stroke) = 0;
  /// One line of plain text. `at.y` is its middle.
  virtual void text(Vec at, std::string_view text, const TextStyle& style) = 0;
  virtual double textWidth(std::string_view text, const TextStyle& style) const = 0;
  virtual void pushClip(const Rect& rect) = 0;
  virtual void popClip() = 0;
  /// Paints a large cloud in one go, if this surface can. `paper` is the colour behind it.
  virtual bool bulkCloud(const Cloud& /*cloud*/, const Viewport& /*viewport*/, Colour /*paper*/) { return false; }
};

/// The text, cut short with an ellipsis if it is wider than `width`.
std::string elided(const Surface& surface, std::string_view text, const TextStyle& style, double width);

/// Places the plot inside `frame`, leaving room for the axes and legend. `bounds` is the region to show.
Viewport layOut(const Surface& surface, const Figure& figure, Bounds bounds, const Rect& frame);

/// Paints the grid, the shapes, the axes and the legend.
void paint(Surface& surface, const Figure& figure, const Viewport& viewport, const Rect& frame, const Palette& palette);

/// Paints just the shapes, cut off at the edge of the plot.
void paintShapes(Surface& surface, const Figure& figure, const Viewport& viewport, const Palette& palette);

void paintGlyph(Surface& surface, Vec at, Glyph glyph, double radius, Colour fill, const Stroke& edge, Colour paper);

}  // namespace shoal
