#pragma once

#include <algorithm>
#include <cstdint>

#include "engine/core/pacer.hpp"
#include "engine/hierarchy/limits.hpp"

namespace shoal::hierarchy {

/// Paces work that is counted in pairs of rows, and whose number of steps is at least roughly known.
class PairPacer {
 public:
  PairPacer(const Progress& progress, const Space& space, double steps)
      : pacer_(progress), steps_(steps), workPerPair_(workOfPairs(space, 1)) {}

  /// So many more steps are done, at the cost of measuring so many pairs.
  void advance(double steps, double pairs) {
    done_ = std::min(steps_, done_ + steps);
    pacer_.advance(static_cast<std::int64_t>(pairs * workPerPair_), done_, steps_);
  }

 private:
  Pacer pacer_;
  double steps_;
  double workPerPair_;
  double done_ = 0;
};

}  // namespace shoal::hierarchy
