#pragma once

#include <string>

#include "app/figures/surface.hpp"
#include "app/model/partition.hpp"

namespace shoal {

/// The figure as an SVG document of this size, showing the region `view`.
std::string svgOf(const Figure& figure, Bounds view, Vec size, const Palette& palette);
/// Where that puts the plot, when it shows the figure's own bounds.
Viewport svgViewport(const Figure& figure, Vec size);

/// If the figure draws these points, adds their clusters to its legend: paper has no neighbouring table to name them.
void addClusterLegend(Figure& figure, const std::vector<Vec>& positions, const Partition& partition);

/// As in "#0072b2".
std::string cssColour(Colour colour);

}  // namespace shoal
