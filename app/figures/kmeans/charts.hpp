#pragma once

#include <span>
#include <string>

#include "app/figures/figure.hpp"
#include "app/figures/grid.hpp"
#include "app/model/kmeans/runs.hpp"
#include "engine/kmeans/restarts.hpp"

namespace shoal {

/// The score after each half of each round. Phase p is at x = (p - 1) / 2, and what is still to come is dashed.
Figure scoreCurve(const CentreRun& run, Step step, const std::string& title, const Palette& palette);

/// A value for each k from 1, with `chosenK` marked. NaNs are left out.
Figure curveAgainstK(std::span<const double> values, int chosenK, const std::string& title, const Palette& palette);

/// A row for each cluster: its size, its centre in the data's own units, and its members if they have names.
Grid centresGrid(const Stage& stage, const Labels& labels, const std::vector<std::string>& centres,
                 const std::string& heading, const Palette& palette);

Figure restartThumbnail(const Stage& stage, const Restart& restart, const Palette& palette);

}  // namespace shoal
