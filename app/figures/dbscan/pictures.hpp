#pragma once

#include <array>

#include "app/figures/figure.hpp"
#include "app/figures/grid.hpp"
#include "app/model/dbscan/dbscan_run.hpp"
#include "app/model/focus.hpp"

namespace shoal {

/// The points, shaped by their state, with the reach of the one being examined.
Figure pictureOf(const DbscanRun& run, Step step, const Palette& palette);
/// The selected point's neighbourhood, and the chain to the one selected before it.
Figure illustrationOf(const DbscanRun& run, Step step, const Focus& focus, const Palette& palette);

/// Every point's distance to its minPts-th nearest, in rising order. The i-th is at x = i + 1.
Figure kDistanceFigure(const KDistances& sorted, const DbscanOptions& options, const Palette& palette);

/// How many points are in each state: a column for each of `statesInGrid`.
Grid stateGrid(const DbscanState& state);
inline constexpr std::array statesInGrid{PointState::core, PointState::border, PointState::noiseForNow,
                                         PointState::queued, PointState::unvisited};

}  // namespace shoal
