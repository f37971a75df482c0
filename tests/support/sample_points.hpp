#pragma once

#include <vector>

#include "engine/core/distance.hpp"
#include "engine/core/random.hpp"

namespace shoal::test {

/// One-dimensional data.
inline Points line(std::vector<double> values) { return {std::move(values), 1}; }

/// Points in general position: ties are vanishingly unlikely.
Points scattered(Random& random, int count, int dims);

/// Points on a whole-number grid from 1 to `side`, full of ties and duplicates.
Points onGrid(Random& random, int count, int dims, int side);

DistanceTable tableOf(const Space& space);

}  // namespace shoal::test
