#pragma once

#include "engine/core/points.hpp"

/// Long sums in a fixed order that SIMD can follow: several running sums take turns, so none waits for its last
/// addition.
namespace shoal {

double sumOf(std::span<const double> values);

double dot(Point a, Point b);

}  // namespace shoal
