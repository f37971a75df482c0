#pragma once

#include <string>
#include <vector>

#include "app/figures/figure.hpp"
#include "app/figures/grid.hpp"
#include "app/model/liquid/experiments.hpp"
#include "app/model/liquid/training.hpp"

namespace shoal::lab {

// The parts that the liquid's figures share.
inline Colour inputColour(const Palette& palette) { return palette.cluster(2); }
inline Glyph glyphOfStyle(int style) {
  constexpr std::array glyphs{Glyph::disc, Glyph::diamond, Glyph::square, Glyph::ring, Glyph::cross};
  return glyphs[style % glyphs.size()];
}
/// A figure without axes.
Figure bareFigure(std::string title, Bounds bounds);
Cloud cloudOf(std::vector<Vec> places, std::vector<Dot> dots, double radius);

/// `step` is the number of stops reached.
Figure findingsFigure(const Findings& findings, int step, const Palette& palette);

/// A readout's scores after each of its first `epochs`.
Figure learningFigure(const lsm::Readout& readout, int epochs, const Palette& palette);

/// A row for each readout, and a column for the liquid and for each baseline. The best of each row are tinted.
Grid scoreGrid(const Fitted& fitted, const Palette& palette);

}  // namespace shoal::lab
