#pragma once

#include <compare>
#include <cstdint>
#include <functional>
#include <limits>
#include <vector>

namespace shoal {

/// A place in a run: `phase` whole phases are done, and then `detail` of the small steps that lead to the next.
struct Step {
  int phase = 0;
  int detail = 0;

  /// The end of any run, so that a learner who is at the end stays there as the run changes.
  static constexpr Step end() { return {std::numeric_limits<int>::max(), 0}; }
  auto operator<=>(const Step&) const = default;
};

/// Numbers the steps of a run from 0, for the transport.
class Timeline {
 public:
  /// `detailsAfter(phase)` counts the small steps between that phase and the next. Without it there are none.
  explicit Timeline(int lastPhase = 0, const std::function<int(int)>& detailsAfter = {});

  std::int64_t last() const { return positionOfPhase(lastPhase_); }
  /// The nearest step that this run has.
  Step clamp(Step step) const;
  std::int64_t positionOf(Step step) const;
  Step stepAt(std::int64_t position) const;

 private:
  std::int64_t positionOfPhase(int phase) const { return starts_.empty() ? phase : starts_[phase]; }

  int lastPhase_;
  std::vector<std::int64_t> starts_;
};

}  // namespace shoal
