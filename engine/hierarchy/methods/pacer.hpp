#pragma once

#include <algorithm>

#include "engine/core/progress.hpp"
#include "engine/hierarchy/limits.hpp"

namespace shoal::hierarchy {

/// Reports progress about once a millisecond, for work whose steps differ widely in cost.
class Pacer {
 public:
  Pacer(const Progress& progress, const Space& space, double steps)
      : progress_(progress), steps_(steps), pairsPerReport_(workPerFrame / 4 / workOfPairs(space, 1)) {}

  /// So many more steps are done, at the cost of measuring so many pairs.
  void advance(double steps, double pairs) {
    done_ += steps;
    pairs_ += pairs;
    if (pairs_ < pairsPerReport_) return;
    pairs_ = 0;
    progress_.report(std::min(1.0, done_ / steps_));
  }

 private:
  const Progress& progress_;
  double steps_;
  double pairsPerReport_;
  double done_ = 0;
  double pairs_ = 0;
};

}  // namespace shoal::hierarchy
