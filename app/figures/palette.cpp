#include "app/figures/palette.hpp"

#include <algorithm>
#include <cmath>

namespace shoal {
namespace {

double luminance(Colour colour) {
  const auto linear = [](double channel) {
    channel /= 255;
    return channel <= 0.04045 ? channel / 12.92 : std::pow((channel + 0.055) / 1.055, 2.4);
  };
  return 0.2126 * linear(colour.red) + 0.7152 * linear(colour.green) + 0.0722 * linear(colour.blue);
}

constexpr Colour hex(std::uint32_t rgb) { return Colour::hex(rgb); }

}  // namespace

Colour mix(Colour from, Colour to, double share) {
  // A transparent colour has no hue of its own to contribute.
  if (!from.visible()) from = to.faded(0);
  if (!to.visible()) to = from.faded(0);
  const auto weight = static_cast<int>(share * 256);
  const auto channel = [weight](int a, int b) { return static_cast<std::uint8_t>(a + (b - a) * weight / 256); };
  return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue),
          channel(from.alpha, to.alpha)};
}

double contrast(Colour a, Colour b) {
  const auto [darker, lighter] = std::minmax({luminance(a), luminance(b)});
  return (lighter + 0.05) / (darker + 0.05);
}

Colour inkOn(Colour background) { return contrast(background, hex(0xFFFFFF)) >= 4.5 ? hex(0xFFFFFF) : hex(0x000000); }

Colour Palette::clusterInk(int label) const {
  Colour colour = label < 0 ? muted : cluster(label);
  while (contrast(colour, card) < 4.6) colour = mix(colour, inkOn(card), 0.06);
  return colour;
}

const Palette& lightPalette() {
  static const Palette palette{
      .page = hex(0xF3F5F9),
      .card = hex(0xFFFFFF),
      .border = hex(0xD9DFE9),
      .well = hex(0xEDF0F5),
      .grid = hex(0xECEFF4),
      .ink = hex(0x1B2330),
      .muted = hex(0x535E71),
      .faint = hex(0x828C9F),
      .accent = hex(0x0B57C2),
      .onAccent = hex(0xFFFFFF),
      .accentWash = hex(0xE3EDFD),
      .highlight = hex(0xFFF0CC),
      .problem = hex(0xB3261E),
      .clusters = {hex(0x0072B2), hex(0xC55200), hex(0x008662), hex(0xBB4A8A), hex(0xC48700), hex(0x5B3A9E),
                   hex(0x2F9BD8), hex(0x7A4B24), hex(0x76850F), hex(0x24505C), hex(0x9E1236), hex(0x00A0A0)},
  };
  return palette;
}

const Palette& darkPalette() {
  static const Palette palette{
      .isDark = true,
      .page = hex(0x0F131A),
      .card = hex(0x191F29),
      .border = hex(0x313A49),
      .well = hex(0x252D3A),
      .grid = hex(0x242C38),
      .ink = hex(0xE9EDF4),
      .muted = hex(0xA6B1C3),
      .faint = hex(0x748096),
      .accent = hex(0x84B6FF),
      .onAccent = hex(0x0B1B33),
      .accentWash = hex(0x1D3152),
      .highlight = hex(0x463A17),
      .problem = hex(0xFF9C94),
      .clusters = {hex(0x56B4E9), hex(0xF0813C), hex(0x2CC299), hex(0xE58FBF), hex(0xF0E442), hex(0x9683F5),
                   hex(0xB5E6F5), hex(0xC9A27E), hex(0xA5C254), hex(0x6E9BA6), hex(0xF25C6E), hex(0xE2C8FF)},
  };
  return palette;
}

}  // namespace shoal
