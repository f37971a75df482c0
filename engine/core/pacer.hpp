#pragma once

#include <cstdint>

#include "engine/core/distance.hpp"
#include "engine/core/progress.hpp"

namespace shoal {

/// In the units of `Pacer::advance`.
inline int workPerDistance(const Space& space) { return space.points() ? space.points()->dims + 2 : 2; }

/// Reports progress about every millisecond from a loop whose turns are short or uneven.
class Pacer {
 public:
  explicit Pacer(const Progress& progress) : progress_(progress) {}

  /// `work` is roughly the number of coordinates read since the last call.
  void advance(std::int64_t work, double done, double total) {
    work_ += work;
    if (work_ < workPerReport) return;
    work_ = 0;
    progress_.report(done / total);
  }

 private:
  static constexpr std::int64_t workPerReport = 500'000;

  const Progress& progress_;
  std::int64_t work_ = 0;
};

}  // namespace shoal
