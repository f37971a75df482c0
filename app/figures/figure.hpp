#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "app/figures/geometry.hpp"
#include "app/figures/palette.hpp"

// A figure is described once, as shapes at data coordinates, and painted on any `Surface`.
// Widths, radii and offsets are in pixels, so they keep their size under zoom.
namespace shoal {

struct Stroke {
  Colour colour;
  double width = 1;
  bool dashed = false;
};

enum class Glyph : std::uint8_t { disc, ring, cross, diamond, square };
enum class Align { left, centre, right };

/// A line through points. With a fill it is a closed convex polygon.
struct Path {
  std::vector<Vec> points;
  Stroke stroke;
  Colour fill;
  bool closed = false;
  bool arrow = false;
  /// Pixels left off each end, so that a line between two marks does not run over them.
  double trim = 0;
};

/// Separate lines: from the first point to the second, the third to the fourth, and so on.
struct Segments {
  std::vector<Vec> ends;
  Stroke stroke;
};

struct Boxes {
  struct Box {
    Bounds bounds;
    Colour fill;
  };
  std::vector<Box> boxes;
};

/// A rounded wash that reaches `padding` beyond a convex hull.
struct Blob {
  std::vector<Vec> hull;
  double padding = 20;
  Colour fill;
  Stroke stroke;
};

/// The Voronoi cells of some sites.
struct Cells {
  std::vector<Vec> sites;
  std::vector<Colour> fills;
  Stroke stroke;
};

/// A line right across the plot.
struct Rule {
  double at = 0;
  bool vertical = false;
  Stroke stroke;
  std::string label;
};

struct Mark {
  Vec at;
  Glyph glyph = Glyph::disc;
  double radius = 4;
  Colour fill;
  Stroke stroke;
  std::string text;
};

/// With a fill it is a tag that stays inside the plot.
struct Label {
  Vec at;
  std::string text;
  Colour colour;
  Colour fill;
  Vec offset;
  Align align = Align::centre;
  bool strong = false;
};

/// Eight bytes, laid out as the GPU reads them.
struct Dot {
  Colour colour;
  Glyph glyph = Glyph::disc;
  /// Percent of the cloud's radius.
  std::uint8_t size = 100;
  std::uint16_t unused = 0;
};

/// Any number of points. The arrays are shared, so that a surface can tell when it need not upload them again.
struct Cloud {
  std::shared_ptr<const std::vector<Vec>> positions;
  std::shared_ptr<const std::vector<Dot>> dots;
  double radius = 4;
  /// None, or one for each point.
  std::vector<std::string> names;
};

using Shape = std::variant<Path, Segments, Boxes, Blob, Cells, Rule, Mark, Label, Cloud>;

struct Axis {
  struct Tick {
    double at = 0;
    std::string label;
    /// Transparent for the usual colour.
    Colour colour;
  };

  std::string title;
  bool hidden = false;
  bool wholeNumbers = false;
  bool grid = true;
  /// Without them, round numbers are chosen.
  std::vector<Tick> ticks;
};

struct LegendEntry {
  std::string text;
  Colour colour;
  Glyph glyph = Glyph::disc;
};

struct Figure {
  /// What belongs to a later step is drawn faintly, or under a veil of `Boxes`. A class that predicts sees neither.
  enum class Tense : std::uint8_t { present, future, veil };
  struct Item {
    Shape shape;
    /// Between steps, a keyed shape glides to its namesake or fades. One with no key just changes.
    std::string key;
    double opacity = 1;
    Tense tense = Tense::present;
  };

  std::string title;
  /// What the figure shows, in words, for those who cannot see it.
  std::string description;
  Bounds bounds;
  bool equalScales = false;
  Axis x;
  Axis y;
  std::vector<LegendEntry> legend;
  /// Leaves room for a legend even without one, so that nothing shifts when it appears.
  bool expectsLegend = false;
  /// From back to front.
  std::vector<Item> items;

  void add(Shape shape, std::string key = {}, Tense tense = Tense::present) {
    items.push_back({std::move(shape), std::move(key), 1, tense});
  }
};

/// The picture part of the way, from 0 to 1, between two steps.
Figure blend(const Figure& from, const Figure& to, double share);

}  // namespace shoal
