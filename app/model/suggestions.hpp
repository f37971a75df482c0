#pragma once

#include "app/model/dataset.hpp"
#include "app/model/settings.hpp"

namespace shoal {

/// An eps at which about nine points in ten are core, estimated from a sample so that it takes no time.
double suggestedEps(const Space& space, int minPts);

/// Whether one column's spread is over ten times another's, so that it alone would decide the distances.
bool needsStandardising(const Points& points);

/// Chooses afresh the settings that make sense only for particular data: k, eps, standardising and the view.
void suitSettingsTo(const Dataset& data, Settings& settings);

/// Standardising, or cosine distance, changes what a distance of 1 means, so it brings a new eps with it.
void keepEpsInScale(const Dataset& data, const Settings& before, Settings& after);

/// Rounds to a few significant digits, so that a computed or dragged value is one that could have been typed.
double tidied(double value, int digits = 3);

}  // namespace shoal
