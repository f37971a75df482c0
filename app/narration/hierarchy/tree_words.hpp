#pragma once

#include <string>

#include "app/figures/cost.hpp"
#include "app/model/hierarchy/tree_run.hpp"
#include "app/narration/narration.hpp"

namespace shoal {

Pseudocode treePseudocode(bool divides);
Narration narrate(const TreeRun& run, Step step, bool inDetail);
/// Why the selected point is in its cluster, and how it stands to the point selected before it.
std::string explain(const TreeRun& run, Step step, const Focus& focus);
Cost costOf(const TreeRun& run);

/// A cluster's name in its colour, with its size if the name does not list its points.
std::string mention(const TreeRun& run, int node);
/// "d(IJKL, DE) = max(5.62, 4.49) = 5.62"
std::string updateWorking(const TreeRun& run, int merged, const DistanceUpdate& update);

/// The sentence, working and line of a moment that is neither the start nor the cut.
Narration narrateMerge(const TreeRun& run, const TreeMoment& moment, bool inDetail);
Narration narrateSplit(const TreeRun& run, const TreeMoment& moment, bool inDetail);
/// "It averages 4 to the rest and 2 to the splinter group: 4 − 2 = 2"
std::string gainWorking(const SplinterCandidate& candidate);

}  // namespace shoal
