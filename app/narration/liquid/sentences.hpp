#pragma once

#include <string>

#include "app/model/liquid/bench.hpp"
#include "app/model/liquid/experiments.hpp"
#include "app/model/liquid/watch.hpp"
#include "app/narration/narration.hpp"

namespace shoal::lab {

// One neuron.
Pseudocode benchPseudocode();
Narration narrateBench(const Bench& bench, int tick);
/// The sum that took a neuron past the threshold. `spike` is a place in `probe.spikeTimes`.
std::string whyItFired(const lsm::Probe& probe, int spike);
/// A neuron of the liquid at a tick: its voltage, and why it last fired.
std::string describeNeuron(const lsm::Probe& probe, int tick);

// A run of the liquid.
Pseudocode runPseudocode(bool spiking);
/// `reading` is null while no readout is trained. Leaves `next` and `position` to the two that follow.
Narration narrateRun(const Watched& watched, int step, const Reading* reading, int target);
NextStep stepTo(const Watched& watched, int step);
std::string timeInRun(double time, double duration);
/// What a readout says at a row of the run, as plain text: a class, a number or a place.
std::string answerOf(const Reading::Output& output, int row);

// Scores.
std::string nameOf(lsm::ReadoutKind kind, bool classifies);
/// The target's name or, where a task has averages, what the readout sees.
std::string nameOfRow(const Fitted& fitted, int readout);
std::string scoreText(lsm::Measure measure, double value);
/// What the scores measure, and on how many trials.
std::string scoreCaption(const Fitted& fitted);
/// Who does best, whether that is the liquid or not.
std::string verdict(const Fitted& fitted);

// Experiments.
Pseudocode experimentPseudocode(Experiment experiment);
std::string aboutExperiment(Experiment experiment);
/// Step 0 is before the first stop.
Narration narrateExperiment(const Findings& findings, int step);

}  // namespace shoal::lab
