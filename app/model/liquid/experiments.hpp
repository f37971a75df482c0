#pragma once

#include <string>
#include <vector>

#include "app/figures/geometry.hpp"
#include "app/model/liquid/choices.hpp"

namespace shoal::lab {

enum class Experiment { separation, fading, recall, path, sweep };

/// In the fading experiment the twin inputs differ until this time, in ms.
inline constexpr double differUntil = 150;

struct Curve {
  std::string name;
  /// Chooses its colour and its glyph.
  int style = 0;
  std::vector<Vec> points;
};

struct Findings {
  Experiment experiment = Experiment::separation;
  /// The time, delay or range of each step. Every curve has a point for each.
  std::vector<double> stops;
  std::vector<Curve> curves;
  /// The scores of single liquids, where the first curve is their mean.
  std::vector<Vec> singles;
  /// For twin runs, the first pair of inputs.
  std::vector<lsm::SpikeTrains> inputs;
  /// For a path, the share of the variance that the two components hold.
  double varianceShown = 0;
  /// What to do about a liquid that is silent or saturated.
  std::string advice;
};

struct ExperimentRequest {
  Experiment experiment = Experiment::separation;
  lsm::ReservoirOptions reservoir;

  Findings run(const Progress& progress) const;
  bool operator==(const ExperimentRequest&) const = default;
};

/// The first curve of the fading experiment alone.
Curve fadingCurve(const lsm::ReservoirOptions& reservoir);

/// "Liquid", "Unwired", "No liquid" and so on.
std::string nameOf(lsm::ReservoirKind kind);

}  // namespace shoal::lab
