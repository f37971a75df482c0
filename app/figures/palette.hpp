#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace shoal {

/// The default is transparent, which is not painted at all.
struct Colour {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  std::uint8_t alpha = 0;

  static constexpr Colour hex(std::uint32_t rgb) {
    return {static_cast<std::uint8_t>(rgb >> 16U), static_cast<std::uint8_t>(rgb >> 8U), static_cast<std::uint8_t>(rgb),
            255};
  }
  Colour faded(double opacity) const { return {red, green, blue, static_cast<std::uint8_t>(alpha * opacity)}; }
  bool visible() const { return alpha > 0; }
  bool operator==(const Colour&) const = default;
};

Colour mix(Colour from, Colour to, double share);
/// WCAG's ratio, from 1 to 21.
double contrast(Colour a, Colour b);
/// Black or white, whichever reads better on this colour.
Colour inkOn(Colour background);

struct Palette {
  bool isDark = false;
  Colour page, card, border, well, grid;
  /// Text, quieter text, and lines or marks that are not yet in play.
  Colour ink, muted, faint;
  Colour accent, onAccent, accentWash;
  Colour highlight, problem;
  /// Okabe and Ito's hues come first, as they stay apart under the common kinds of colour blindness.
  std::array<Colour, 12> clusters;
  /// Gives labels the colours of other labels, so that two clusterings can be made to look alike.
  std::vector<int> recolouring;

  /// Noise and unlabelled points, which have negative labels, are grey.
  Colour cluster(int label) const {
    if (label < 0) return faint;
    return clusters[(label < std::ssize(recolouring) ? recolouring[label] : label) % clusters.size()];
  }
  /// The same hue, adjusted until it can be read as text.
  Colour clusterInk(int label) const;

  bool operator==(const Palette&) const = default;
};

const Palette& lightPalette();
const Palette& darkPalette();

}  // namespace shoal
