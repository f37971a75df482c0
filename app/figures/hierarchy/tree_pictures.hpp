#pragma once

#include "app/figures/figure.hpp"
#include "app/model/hierarchy/tree_run.hpp"

namespace shoal {

/// The clusters on the canvas, with what decides the step.
Figure pictureOf(const TreeRun& run, Step step, const Palette& palette);

/// Shapes for the selected point's cluster; or, if two clusters are picked, for the distances between them.
Figure illustrationOf(const TreeRun& run, Step step, const Focus& focus, const Palette& palette);

}  // namespace shoal
