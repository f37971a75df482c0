#include "app/model/timeline.hpp"

#include <algorithm>

namespace shoal {

Timeline::Timeline(int lastPhase, const std::function<int(int)>& detailsAfter) : lastPhase_(lastPhase) {
  if (!detailsAfter) return;
  starts_.push_back(0);
  for (int phase = 0; phase < lastPhase; ++phase) starts_.push_back(starts_.back() + 1 + detailsAfter(phase));
}

Step Timeline::clamp(Step step) const {
  if (step.phase >= lastPhase_) return {lastPhase_, 0};
  const auto details = positionOfPhase(step.phase + 1) - positionOfPhase(step.phase) - 1;
  return {step.phase, static_cast<int>(std::min<std::int64_t>(step.detail, details))};
}

std::int64_t Timeline::positionOf(Step step) const {
  step = clamp(step);
  return positionOfPhase(step.phase) + step.detail;
}

Step Timeline::stepAt(std::int64_t position) const {
  position = std::clamp<std::int64_t>(position, 0, last());
  if (starts_.empty()) return {static_cast<int>(position), 0};
  const auto phase = static_cast<int>(std::ranges::upper_bound(starts_, position) - starts_.begin()) - 1;
  return {phase, static_cast<int>(position - starts_[phase])};
}

}  // namespace shoal
