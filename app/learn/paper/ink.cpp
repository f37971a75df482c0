#include "app/learn/paper/ink.hpp"

#include <algorithm>

namespace shoal::learn {
namespace {

constexpr Colour inkBlack = Colour::hex(0x000000);
constexpr Colour inkGrey = Colour::hex(0xBDBDBD);

/// Diamonds come last, as centres have that shape.
constexpr std::array<Dot, 6> clusterLooks{{{inkBlack, Glyph::disc},
                                           {inkGrey, Glyph::square},
                                           {inkGrey, Glyph::disc},
                                           {inkBlack, Glyph::square},
                                           {inkGrey, Glyph::diamond},
                                           {inkBlack, Glyph::diamond}}};

Dot inked(Dot dot, bool ringsAreFree) {
  const Palette& palette = inkPalette();
  const Colour solid{dot.colour.red, dot.colour.green, dot.colour.blue, 255};
  const auto cluster = static_cast<std::size_t>(std::ranges::find(palette.clusters, solid) - palette.clusters.begin());
  if (dot.glyph != Glyph::disc) return dot;
  if (solid == palette.faint || solid == palette.muted) {
    const Colour shade = (ringsAreFree ? inkBlack : inkGrey).faded(dot.colour.alpha / 255.0);
    return {shade, ringsAreFree ? Glyph::ring : Glyph::disc, dot.size};
  }
  if (cluster == palette.clusters.size()) return dot;
  const Dot& look = clusterLooks[cluster % clusterLooks.size()];
  return {look.colour.faded(dot.colour.alpha / 255.0), look.glyph, dot.size};
}

/// Black tags would look like points, and washes would hide the grey ones.
void lighten(Shape& shape) {
  if (auto* label = std::get_if<Label>(&shape); label && label->fill.visible()) {
    label->colour = inkBlack;
    label->fill = inkPalette().well;
  }
  if (auto* blob = std::get_if<Blob>(&shape)) blob->fill = blob->fill.faded(0.4);
  if (auto* cells = std::get_if<Cells>(&shape)) std::ranges::fill(cells->fills, Colour{});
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
  // Where rings mean border points, they cannot also mean points with no cluster.
  const bool ringsAreFree = !std::ranges::contains(figure.legend, Glyph::ring, &LegendEntry::glyph);
  for (Figure::Item& item : figure.items) {
    lighten(item.shape);
    auto* cloud = std::get_if<Cloud>(&item.shape);
    if (!cloud) continue;
    std::vector<Dot> dots = *cloud->dots;
    const bool free = ringsAreFree && !std::ranges::contains(dots, Glyph::ring, &Dot::glyph);
    for (Dot& dot : dots) dot = inked(dot, free);
    cloud->dots = std::make_shared<const std::vector<Dot>>(std::move(dots));
  }
  for (LegendEntry& entry : figure.legend) {
    // Beside a ring, a grey disc is the key to core points, which print black.
    if (!ringsAreFree && entry.colour == inkPalette().muted) continue;
    const Dot dot = inked({entry.colour, entry.glyph}, ringsAreFree);
    entry = {entry.text, dot.colour, dot.glyph};
  }
  return figure;
}

}  // namespace shoal::learn
