#pragma once

#include <span>
#include <vector>

#include "engine/core/points.hpp"
#include "engine/core/progress.hpp"
#include "engine/lsm/spike_trains.hpp"

namespace shoal::lsm {

inline constexpr double stateTime = 30;
/// The most numbers in one table of states.
inline constexpr double mostStateValues = 60e6;

/// What a readout is shown.
enum class Feature {
  /// The state at one moment. Any memory is the reservoir's own.
  state,
  /// The state averaged since the input began, which for a liquid is the mean rate. That memory is outside it.
  average,
};

/// A row for each time and a column for each unit. `average` is empty unless it was asked for.
struct States {
  Points state;
  Points average;

  const Points& operator[](Feature feature) const { return feature == Feature::state ? state : average; }
};

/// When to look. The times are in order.
struct Sampling {
  std::span<const double> times;
  bool withAverage = false;
};

/// Zeros of the right shape. Refuses times that are out of order or outside the duration, and a table too large.
States blankStates(const Sampling& sampling, double duration, int width);

/// Each spike adds 1 to its channel's value, which then fades. Gives the chosen channels, or all of them if none is
/// chosen, once for each time constant.
States filterSpikes(const SpikeTrains& trains, const Sampling& sampling, std::span<const int> chosen = {},
                    const std::vector<double>& timeConstants = {stateTime}, const Progress& progress = {});

}  // namespace shoal::lsm
