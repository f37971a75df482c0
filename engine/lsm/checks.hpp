#pragma once

#include <string_view>

#include "engine/core/error.hpp"

namespace shoal::lsm {

/// Refuses NaN too. `what` starts the sentence.
inline void requireWithin(double value, double least, double most, std::string_view what) {
  if (!(value >= least && value <= most)) refuse("{} must be from {} to {}, but it is {}.", what, least, most, value);
}

}  // namespace shoal::lsm
