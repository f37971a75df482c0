#pragma once

#include "app/figures/figure.hpp"

/// Figures for a photocopier, which keeps no colour.
namespace shoal::learn {

const Palette& inkPalette();

/// Gives the points of each cluster a shape and a shade of their own. The figure must be made with `inkPalette`.
Figure inInk(Figure figure);

}  // namespace shoal::learn
