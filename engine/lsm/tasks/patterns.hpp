#pragma once

#include <span>
#include <vector>

#include "engine/lsm/task.hpp"

namespace shoal::lsm {

/// The input is a row of segments, each a jittered copy of one of that segment's Poisson templates. At the end a
/// readout for each segment names its template. The defaults are the simplest case: two patterns to tell apart.
struct PatternOptions {
  int segments = 1;
  int templates = 2;
  int channels = 4;
  double segmentLength = 250;
  double rate = 20;
  double jitter = 4;
  int training = 200;
  int test = 100;
  Seed seed = 0;

  bool operator==(const PatternOptions&) const = default;
};

/// The experiment of the paper's Fig. 5: the earlier the segment, the more memory it takes.
inline constexpr PatternOptions segmentDefaults{.segments = 4, .channels = 1, .training = 1000, .test = 500};

/// The chosen template of each segment, one after another and without jitter.
SpikeTrains patternOf(const PatternOptions& options, std::span<const int> choices);

Task patternTask(const PatternOptions& options = {}, const Progress& progress = {});

}  // namespace shoal::lsm
