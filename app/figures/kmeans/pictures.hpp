#pragma once

#include "app/figures/figure.hpp"
#include "app/model/focus.hpp"
#include "app/model/kmeans/runs.hpp"

namespace shoal {

/// The points with their centres: cells where those are true, spokes, trails, and what a detail step compares.
Figure pictureOf(const HardRun& run, Step step, const Palette& palette);
/// The points in blended colours, with an ellipse for each bell.
Figure pictureOf(const MixtureRun& run, Step step, const Palette& palette);

/// Lines from a point to the centres that were compared for it.
Figure comparisonOf(const HardRun& run, Step step, int row, const Palette& palette);
Figure comparisonOf(const MixtureRun& run, Step step, int row, const Palette& palette);

Figure illustrationOf(const std::derived_from<CentreRun> auto& run, Step step, const Focus& focus,
                      const Palette& palette) {
  return comparisonOf(run, step, focus.selected, palette);
}

Mark centreMark(const Stage& stage, Vec site, int centre, const Palette& palette);
/// Lines from each point of a cluster to a place. None if there are too many points to make them out.
Segments spokesTo(const Stage& stage, const Labels& labels, int cluster, Vec site, const Palette& palette);

}  // namespace shoal
