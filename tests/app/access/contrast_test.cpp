#include <doctest/doctest.h>

#include "app/figures/palette.hpp"

namespace shoal::test {

TEST_CASE("Contrast is computed as WCAG defines it") {
  CHECK(contrast(Colour::hex(0), Colour::hex(0xFFFFFF)) == doctest::Approx(21));
  // The lightest grey that passes on white.
  CHECK(contrast(Colour::hex(0x767676), Colour::hex(0xFFFFFF)) == doctest::Approx(4.54).epsilon(0.001));
}

TEST_CASE("Contrast holds in both themes: 4.5 for text, and 3 for marks and edges") {
  for (const Palette& palette : {lightPalette(), darkPalette()}) {
    CAPTURE(palette.isDark);
    for (const Colour paper : {palette.page, palette.card, palette.well, palette.accentWash, palette.highlight}) {
      for (const Colour ink : {palette.ink, palette.muted, palette.accent, palette.problem}) {
        CHECK(contrast(ink, paper) >= 4.5);
      }
    }
    CHECK(contrast(palette.onAccent, palette.accent) >= 4.5);
    for (const Colour paper : {palette.page, palette.card}) CHECK(contrast(palette.faint, paper) >= 3);
    for (int cluster = -1; cluster < std::ssize(palette.clusters); ++cluster) {
      CAPTURE(cluster);
      CHECK(contrast(palette.cluster(cluster), palette.card) >= 3);
      CHECK(contrast(palette.clusterInk(cluster), palette.card) >= 4.5);
      CHECK(contrast(inkOn(palette.cluster(cluster)), palette.cluster(cluster)) >= 4.5);
    }
  }
}

}  // namespace shoal::test
