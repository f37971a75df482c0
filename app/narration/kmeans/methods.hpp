#pragma once

#include <string>

#include "app/figures/cost.hpp"
#include "app/model/focus.hpp"
#include "app/narration/kmeans/centres.hpp"

/// For each method with centres: its words, what it says at each step, why a point has its label, and its cost.
namespace shoal {

extern const CentreWords kmeansWords;
Narration narrate(const KmeansRun& run, Step step, bool inDetail);
std::string explain(const KmeansRun& run, Step step, const Focus& focus);
Cost costOf(const KmeansRun& run);
/// For a centre that the learner is holding at `place`, while every point keeps its label.
Narration narrateHeldCentre(const KmeansRun& run, Step step, int centre, Point place);

extern const CentreWords kmedoidsWords;
Narration narrate(const KmedoidsRun& run, Step step, bool inDetail);
std::string explain(const KmedoidsRun& run, Step step, const Focus& focus);
Cost costOf(const KmedoidsRun& run);

extern const CentreWords mixtureWords;
Narration narrate(const MixtureRun& run, Step step, bool inDetail);
std::string explain(const MixtureRun& run, Step step, const Focus& focus);
Cost costOf(const MixtureRun& run);

}  // namespace shoal
