#pragma once

#include <optional>

#include "app/model/liquid/parameters.hpp"
#include "engine/lsm/reservoir.hpp"

/// The Liquid screen.
namespace shoal::lab {

namespace setting = parameters::liquid;

enum class SectionKind { neuron, liquid, experiments, tasks };
enum class TaskKind { patterns, segments, gestures, words, functions, tracking };
enum class Source { trial, own };
enum class StepSize { highlights, spikes };

/// Outside the Tasks section it is always the two patterns.
TaskKind taskOf(const Settings& settings);

/// The learner's liquid, with the input wiring of `suited`.
lsm::ReservoirOptions reservoirOf(const Settings& settings, lsm::CircuitOptions suited = {});

void applyPreset(Settings& settings, lsm::Preset preset);
/// The preset that the settings match, if any.
std::optional<lsm::Preset> presetOf(const Settings& settings);

}  // namespace shoal::lab
