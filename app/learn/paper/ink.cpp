#include "app/learn/paper/ink.hpp"

#include <algorithm>

namespace shoal::learn {
namespace {

constexpr Colour inkBlack = Colour::hex(0x000000);
constexpr Colour inkGrey = Colour::hex(0xBDBDBD);

/// Shades alternate and shapes come in threes, so that six clusters all differ.
Dot inked(Dot dot, bool shapesAreFree) {
  constexpr std::array shapes{Glyph::disc, Glyph::square, Glyph::diamond};
  const Palette& palette = inkPalette();
  const Colour solid{dot.colour.red, dot.colour.green, dot.colour.blue, 255};
  const auto cluster = static_cast<std::size_t>(std::ranges::find(palette.clusters, solid) - palette.clusters.begin());
  if (dot.glyph != Glyph::disc) return dot;
  if ((solid == palette.faint || solid == palette.muted) && shapesAreFree)
    return {inkBlack.faded(dot.colour.alpha / 255.0), Glyph::ring, dot.size};
  if (cluster == palette.clusters.size()) return dot;
  dot.colour = (cluster % 2 == 0 ? inkBlack : inkGrey).faded(dot.colour.alpha / 255.0);
  dot.glyph = shapes[cluster % shapes.size()];
  return dot;
}

}  // namespace

const Palette& inkPalette() {
  static const Palette palette = [] {
    Palette grey = lightPalette();
    grey.ink = grey.accent = grey.problem = inkBlack;
    grey.muted = Colour::hex(0x333333);
    grey.faint = Colour::hex(0x808080);
    grey.border = grey.grid = Colour::hex(0xC8C8C8);
    grey.page = grey.well = grey.accentWash = grey.highlight = Colour::hex(0xEBEBEB);
    // All print as black, yet `inked` can tell which cluster a dot is in.
    for (std::uint32_t cluster = 0; cluster < grey.clusters.size(); ++cluster) {
      grey.clusters[cluster] = Colour::hex(0x010101 * (cluster + 1));
    }
    return grey;
  }();
  return palette;
}

Figure inInk(Figure figure) {
  // Where rings already mean border points, they cannot also mean points with no cluster.
  bool shapesAreFree = true;
  for (Figure::Item& item : figure.items) {
    auto* cloud = std::get_if<Cloud>(&item.shape);
    if (!cloud) continue;
    std::vector<Dot> dots = *cloud->dots;
    shapesAreFree = shapesAreFree && !std::ranges::contains(dots, Glyph::ring, &Dot::glyph);
    for (Dot& dot : dots) dot = inked(dot, shapesAreFree);
    cloud->dots = std::make_shared<const std::vector<Dot>>(std::move(dots));
  }
  for (LegendEntry& entry : figure.legend) {
    const Dot dot = inked({entry.colour, entry.glyph}, shapesAreFree);
    entry = {entry.text, dot.colour, dot.glyph};
  }
  return figure;
}

}  // namespace shoal::learn
