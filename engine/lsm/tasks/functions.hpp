#pragma once

#include <span>

#include "engine/lsm/task.hpp"

namespace shoal::lsm {

/// Trials of 1 s on four Poisson channels, whose rates are drawn afresh from 0 to 80 Hz every 30 ms.
struct FunctionOptions {
  int training = 200;
  int test = 80;
  Seed seed = 0;

  bool operator==(const FunctionOptions&) const = default;
};

/// Seven functions of the recent input at once. Channels 0 and 1 share one rate, and 2 and 3 another.
Task functionTask(const FunctionOptions& options = {}, const Progress& progress = {});

/// The right answers of `functionTask` for any input on four channels. Rates are counted from the spikes, in Hz per
/// channel: of each pair in the last 30 ms, of all from 60 to 30 ms ago, and of all in the last 150 ms. Then come the
/// spikes of channels 0 and 2 in the last 20 ms that lie within 5 ms of one so far on the other, and the product and
/// the absolute difference of the first two rates.
Points functionAnswers(const SpikeTrains& input, std::span<const double> times);

inline constexpr int recallDelays = 20;
inline constexpr double rateInterval = 30;

/// All four channels share one rate. Target k is the rate that was drawn k intervals before the latest.
Task recallTask(const FunctionOptions& options = {}, const Progress& progress = {});

}  // namespace shoal::lsm
