#pragma once

#include <string_view>

#include "engine/core/distance.hpp"
#include "engine/hierarchy/linkage.hpp"

namespace shoal {

/// The most rows that a method takes in a space of this kind. Only the metric and the number of columns count, or
/// that it is a table, so the space may be empty. A larger space is refused before any work is done.
int mostPointsForAgnes(const Space& space, Linkage linkage);
int mostPointsForDiana(const Space& space);

/// The functions that explain a step state their cost as work: one unit is one coordinate of one distance.
/// This much takes about 4 ms in a browser.
inline constexpr double workPerFrame = 4e6;

/// The work of measuring so many pairs of rows.
double workOfPairs(const Space& space, double pairs);

/// Refuses work of more than a few minutes. `task` begins the sentence.
void requireBearable(double work, std::string_view task);

}  // namespace shoal
