#pragma once

#include "engine/core/points.hpp"
#include "engine/core/random.hpp"

namespace shoal {

enum class Pattern { blobs, moons, rings, spirals, bridge, unevenSizes, unevenDensities, stretched, uniform, outliers };

struct GeneratorOptions {
  int count = 150;
  /// Multiplies the pattern's usual scatter.
  double spread = 1;
  Seed seed = 1;
};

struct Generated {
  /// Two columns, about 12 wide and 8 high, with the groups mixed.
  Points points;
  /// The group that each point was drawn from; `noise` for one that belongs to none.
  Labels classes;
};

inline constexpr int mostGeneratedPoints = 2'000'000;

/// With the same seed, a larger count adds to the points of a smaller one.
Generated generate(Pattern pattern, const GeneratorOptions& options);

}  // namespace shoal
