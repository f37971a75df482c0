#pragma once

#include <vector>

#include "engine/exercises/marking.hpp"

/// A pupil who works from the definitions, and calls none of the engine's algorithms.
namespace shoal::exercises::by_hand {

using Numbers = std::vector<double>;

struct Work {
  /// Every answer that the method allows, unrounded. None if it has no answer.
  std::vector<Numbers> answers;
  /// The least margin by which any choice was decided, ties apart.
  double margin = 1e9;
};

Work solve(const Problem& problem, const std::vector<int>& slots, Method method);

}  // namespace shoal::exercises::by_hand
