#pragma once

#include <span>
#include <vector>

#include "engine/lsm/tasks/functions.hpp"
#include "engine/lsm/training.hpp"

namespace shoal::lsm {

/// The Euclidean distance between each row of one table of states and the same row of another.
std::vector<double> stateDistances(const Points& first, const Points& second);

/// Twin runs of one reservoir on two Poisson inputs. Inputs that differ throughout show separation; inputs that differ
/// only early show the memory fade.
struct TwinOptions {
  double duration = 500;
  double rate = 20;
  /// The second input is the same as the first from here on.
  double differUntil = longestDuration;
  /// Before that it is the first with this much jitter or, if there is no value, unrelated to it.
  std::optional<double> jitter;
  /// Otherwise the twins start from different voltages, which shows the distance that noise alone makes.
  bool sameStart = true;
  int pairs = 20;
  Seed seed = 0;

  bool operator==(const TwinOptions&) const = default;
};

struct Twins {
  /// The first pair of inputs, to draw. Their `trial` seeds are 0, and 0 or 1.
  SpikeTrains first;
  SpikeTrains second;
  std::vector<double> times;
  /// Means over the pairs: between the reservoir's states, and between the inputs through the same filter.
  std::vector<double> stateDistance;
  std::vector<double> inputDistance;
};

Twins runTwins(const ReservoirOptions& reservoir, const TwinOptions& options = {}, const Progress& progress = {});

/// How well ridge readouts recall the input's rate: the squared correlation on held-out trials for each delay in ms.
struct MemoryCurve {
  ReservoirKind kind = ReservoirKind::liquid;
  std::vector<double> delays;
  std::vector<double> recall;
  /// Jaeger's memory capacity: the sum of `recall`.
  double capacity = 0;
};

/// A curve for each of `withBaselines`. The reservoir is rewired for the four channels of `recallTask`.
std::vector<MemoryCurve> memoryCurves(ReservoirOptions reservoir, const FunctionOptions& options = {},
                                      const Progress& progress = {});

struct SweepOptions {
  std::vector<double> ranges{0, 1, 2, 3, 4, 8};
  /// Scores vary a good deal between circuits, so each range is tried on this many, with consecutive seeds.
  int circuits = 3;
  ReadoutOptions readout;

  bool operator==(const SweepOptions&) const = default;
};

struct SweepPoint {
  double range = 0;
  /// The held-out score of each circuit (row) on each target (column), and the mean of each column.
  Points scores;
  std::vector<double> means;
  /// The mean firing rate, for a reservoir that spikes.
  std::optional<double> rate;
};

std::vector<SweepPoint> sweepRange(const Task& task, const ReservoirOptions& reservoir,
                                   const SweepOptions& options = {}, const Progress& progress = {});

}  // namespace shoal::lsm
