#pragma once

#include "app/model/job.hpp"
#include "app/narration/narration.hpp"
#include "app/ui/ui.hpp"

/// The parts of a screen that say what is going on.
namespace shoal::ui {

/// The card with the sentence for this step. Declare it before any other status, as screen readers follow the first.
void narrationCard(Ui& ui, const Rect& rect, const Narration& narration, bool isProblem = false, int largest = 16);

double pseudocodeHeight(const Pseudocode& lines);
void pseudocodeCard(Ui& ui, const Rect& rect, const Pseudocode& lines, int lit);

/// Progress and Cancel for a job that is taking a while, and a way to resume one that was cancelled.
/// Shows nothing otherwise. `what` is as in "Running k-means".
void jobStatus(Ui& ui, const Rect& over, const Host& host, JobState& job, const std::string& what);

}  // namespace shoal::ui
