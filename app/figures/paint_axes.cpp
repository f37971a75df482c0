#include "app/figures/surface.hpp"

namespace shoal {
namespace {

constexpr double tickSize = 11;
constexpr double bandHeight = 18;
constexpr double legendGlyphWidth = 15;
constexpr double legendGap = 12;

struct Ticks {
  std::vector<Axis::Tick> x;
  std::vector<Axis::Tick> y;
};

Ticks chooseTicks(const Figure& figure, const Viewport& viewport) {
  const double xStep = figure.equalScales ? gridStep(viewport) : roundStep(48 / viewport.scale().x);
  const double yStep = figure.equalScales ? xStep : roundStep(26 / viewport.scale().y);
  const auto& [low, high] = viewport.visible;
  return {ticksOf(figure.x, low.x, high.x, xStep), ticksOf(figure.y, low.y, high.y, yStep)};
}

/// Where each entry starts, relative to the top left of the legend.
std::vector<Vec> legendPlaces(const Surface& surface, const Figure& figure, double width) {
  std::vector<Vec> places;
  Vec next;
  for (const LegendEntry& entry : figure.legend) {
    const double entryWidth = legendGlyphWidth + surface.textWidth(entry.text, {.size = tickSize});
    if (next.x > 0 && next.x + entryWidth > width) next = {0, next.y + bandHeight};
    places.push_back(next);
    next.x += entryWidth + legendGap;
  }
  return places;
}

void paintLegend(Surface& surface, const Figure& figure, const Rect& frame, const Palette& palette) {
  const std::vector<Vec> places = legendPlaces(surface, figure, frame.width - 8);
  for (std::size_t index = 0; index < places.size(); ++index) {
    const LegendEntry& entry = figure.legend[index];
    const Vec at = Vec{frame.x + 8, frame.bottom() - places.back().y - bandHeight / 2} + places[index];
    paintGlyph(surface, at + Vec{5, 0}, entry.glyph, 4.5, entry.colour, {}, palette.card);
    surface.text(at + Vec{entry.colour.visible() ? legendGlyphWidth : 0, 0}, entry.text, {tickSize, palette.muted});
  }
}

void paintGrid(Surface& surface, const Figure& figure, const Ticks& ticks, const Viewport& viewport, Colour colour) {
  const Rect& area = viewport.area;
  for (const auto& tick : figure.x.grid ? ticks.x : std::vector<Axis::Tick>{}) {
    surface.box({viewport.toScreen({tick.at, 0}).x - 0.5, area.y, 1, area.height}, 0, colour, {});
  }
  for (const auto& tick : figure.y.grid ? ticks.y : std::vector<Axis::Tick>{}) {
    surface.box({area.x, viewport.toScreen({0, tick.at}).y - 0.5, area.width, 1}, 0, colour, {});
  }
}

TextStyle styleOf(const Axis::Tick& tick, Align align, const Palette& palette) {
  return {tickSize, tick.colour.visible() ? tick.colour : palette.muted, tick.colour.visible(), align};
}

void paintTickLabels(Surface& surface, const Ticks& ticks, const Viewport& viewport, const Rect& frame,
                     const Palette& palette) {
  double freeFrom = frame.x - 4;
  for (const auto& tick : ticks.x) {
    const TextStyle style = styleOf(tick, Align::centre, palette);
    const double x = viewport.toScreen({tick.at, 0}).x;
    const double half = surface.textWidth(tick.label, style) / 2;
    if (x - half < freeFrom || x + half > frame.right() + 4) continue;
    surface.text({x, viewport.area.bottom() + bandHeight / 2 + 2}, tick.label, style);
    freeFrom = x + half + (tick.colour.visible() ? 1 : 4);
  }
  double lastY = frame.y - tickSize;
  for (const auto& tick : ticks.y) {
    const double y = viewport.toScreen({0, tick.at}).y;
    if (y <= frame.y + 4 || std::abs(y - lastY) < tickSize - 2) continue;
    surface.text({viewport.area.x - 7, y}, tick.label, styleOf(tick, Align::right, palette));
    lastY = y;
  }
}

}  // namespace

std::string elided(const Surface& surface, std::string_view text, const TextStyle& style, double width) {
  if (surface.textWidth(text, style) <= width + 0.5) return std::string(text);
  const double ellipsis = surface.textWidth("…", style);
  std::size_t fitting = 0;
  for (std::size_t end = 1; end < text.size(); ++end) {
    const bool insideCharacter = (static_cast<unsigned char>(text[end]) & 0xC0U) == 0x80U;
    if (insideCharacter) continue;
    if (surface.textWidth(text.substr(0, end), style) + ellipsis > width) break;
    fitting = end;
  }
  return std::string(text.substr(0, fitting)) + "…";
}

Viewport layOut(const Surface& surface, const Figure& figure, Bounds bounds, const Rect& frame) {
  Rect area = frame;
  if (!figure.legend.empty()) area.cutBottom(legendPlaces(surface, figure, frame.width - 8).back().y);
  if (!figure.legend.empty() || figure.expectsLegend) area.cutBottom(bandHeight + 2);
  if (!figure.x.title.empty()) area.cutBottom(bandHeight - 2);
  if (!figure.x.hidden) area.cutBottom(bandHeight + 2);
  if (!figure.y.title.empty()) area.cutTop(bandHeight + 2);
  if (!figure.y.hidden) {
    // In steps, so that the plot does not twitch as its labels change.
    double margin = figure.equalScales ? 40 : 24;
    for (const auto& tick : chooseTicks(figure, Viewport::showing(bounds, area, figure.equalScales)).y) {
      const double width = surface.textWidth(tick.label, {.size = tickSize, .strong = tick.colour.visible()});
      margin = std::max(margin, 8 * std::ceil((width + 10) / 8));
    }
    area.cutLeft(margin);
  }
  return Viewport::showing(bounds, area, figure.equalScales);
}

void paint(Surface& surface, const Figure& figure, const Viewport& viewport, const Rect& frame,
           const Palette& palette) {
  const Ticks ticks = chooseTicks(figure, viewport);
  paintGrid(surface, figure, ticks, viewport, palette.grid);
  paintShapes(surface, figure, viewport, palette);
  paintTickLabels(surface, ticks, viewport, frame, palette);

  TextStyle title{tickSize, palette.muted, true};
  surface.text({frame.x + 6, frame.y + bandHeight / 2}, elided(surface, figure.y.title, title, frame.width), title);
  title.align = Align::centre;
  const double below = viewport.area.bottom() + (figure.x.hidden ? 0 : bandHeight) + bandHeight / 2 + 1;
  surface.text({viewport.area.centre().x, below}, elided(surface, figure.x.title, title, viewport.area.width), title);
  paintLegend(surface, figure, frame, palette);
}

}  // namespace shoal
