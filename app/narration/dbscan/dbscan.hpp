#pragma once

#include <string>

#include "app/figures/cost.hpp"
#include "app/model/dbscan/dbscan_run.hpp"
#include "app/model/focus.hpp"
#include "app/narration/narration.hpp"

namespace shoal {

Pseudocode dbscanPseudocode();
Narration narrate(const DbscanRun& run, Step step, bool inDetail);
std::string explain(const DbscanRun& run, Step step, const Focus& focus);
/// The point last examined with its count, and then the queue, on a line each.
std::string describeQueue(const DbscanRun& run, Step step);
Cost costOf(const DbscanRun& run);

}  // namespace shoal
