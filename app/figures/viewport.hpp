#pragma once

#include <vector>

#include "app/figures/figure.hpp"

namespace shoal {

/// Maps data coordinates to the pixels of a plot.
struct Viewport {
  Rect area;
  Bounds visible;

  /// Shows all of `bounds`, widened if need be so that both axes have one scale.
  static Viewport showing(Bounds bounds, Rect area, bool equalScales);

  /// Pixels for one unit of each axis.
  Vec scale() const { return {area.width / visible.size().x, area.height / visible.size().y}; }
  Vec toScreen(Vec point) const {
    return {area.x + (point.x - visible.low.x) * scale().x, area.bottom() - (point.y - visible.low.y) * scale().y};
  }
  Vec toData(Vec pixel) const {
    return {visible.low.x + (pixel.x - area.x) / scale().x, visible.low.y + (area.bottom() - pixel.y) / scale().y};
  }
  bool operator==(const Viewport&) const = default;
};

/// The smallest of 1, 2 or 5 times a power of ten that is at least `least`.
double roundStep(double least);

/// The distance between the grid lines of a plot with equal scales.
double gridStep(const Viewport& viewport);

/// The axis's own ticks that are in view, or else round numbers about `step` apart.
std::vector<Axis::Tick> ticksOf(const Axis& axis, double low, double high, double step);

}  // namespace shoal
