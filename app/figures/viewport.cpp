#include "app/figures/viewport.hpp"

#include "app/narration/text.hpp"

namespace shoal {
namespace {

/// Gives a range with no extent, or one too narrow for doubles to divide, room around its middle.
void widenIfFlat(double& low, double& high) {
  const double size = std::max(std::abs(low), std::abs(high));
  if (high - low > size * 1e-12 && high - low > 1e-280) return;
  const double reach = std::max(1.0, size * 1e-9);
  low -= reach;
  high += reach;
}

}  // namespace

Viewport Viewport::showing(Bounds bounds, Rect area, bool equalScales) {
  if (bounds.empty()) bounds = {{0, 0}, {1, 1}};
  area.width = std::max(1.0, area.width);
  area.height = std::max(1.0, area.height);
  if (equalScales) {
    const double unitsPerPixel = std::max(bounds.size().x / area.width, bounds.size().y / area.height);
    const Vec half = Vec{area.width, area.height} * (unitsPerPixel / 2);
    bounds = {bounds.centre() - half, bounds.centre() + half};
  }
  widenIfFlat(bounds.low.x, bounds.high.x);
  widenIfFlat(bounds.low.y, bounds.high.y);
  return {area, bounds};
}

double roundStep(double least) {
  const double power = std::pow(10, std::floor(std::log10(least)));
  for (const double factor : {1, 2, 5}) {
    if (factor * power >= least) return factor * power;
  }
  return 10 * power;
}

double gridStep(const Viewport& viewport) { return roundStep(42 / viewport.scale().x); }

std::vector<Axis::Tick> ticksOf(const Axis& axis, double low, double high, double step) {
  std::vector<Axis::Tick> ticks;
  if (axis.hidden) return ticks;
  if (!axis.ticks.empty()) {
    ticks = axis.ticks;
    std::erase_if(ticks, [&](const Axis::Tick& tick) { return tick.at < low || tick.at > high; });
    return ticks;
  }
  if (axis.wholeNumbers) step = std::max(step, 1.0);
  const double largest = std::max({std::abs(low), std::abs(high), step});
  const int digits = std::min(16, 2 + static_cast<int>(std::log10(largest / step)));
  const double first = std::ceil(low / step);
  for (int index = 0; index < 200 && (first + index) * step <= high; ++index) {
    const double at = (first + index) * step;
    ticks.push_back({at, text::number(at, digits)});
  }
  return ticks;
}

}  // namespace shoal
