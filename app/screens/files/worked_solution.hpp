#pragma once

#include <string>

#include "app/screens/clustering/clustering.hpp"

namespace shoal {

/// Every step is drawn, so more points would make a page that nobody could open.
inline constexpr int mostWorkedPoints = 5000;

/// A page to print: the data, the method, and each step's picture, sentence and arithmetic, at the chosen step size.
/// A very long run is cut short before its last step, and says so.
Piecework workedSolution(const ShownRun& run);

}  // namespace shoal
