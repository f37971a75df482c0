#include "engine/lsm/analyses.hpp"
#include "engine/lsm/liquid/probe.hpp"
#include "engine/lsm/tasks/gestures.hpp"
#include "engine/lsm/tasks/patterns.hpp"
#include "engine/lsm/tasks/words.hpp"
#include "engine/sound/speech_bands.hpp"
#include "web/bindings/expose.hpp"
#include "web/bindings/liquid_values.hpp"

namespace shoal::js::liquid {
namespace {

using namespace lsm;

Circuit toCircuit(const val& options) { return buildCircuit(from<CircuitOptions>(options, "circuit")); }

SpikeTrains toTrains(const val& value) {
  auto trains = from<SpikeTrains>(value, "input");
  requireValid(trains);
  return trains;
}

/// What is left out of the options is as the task suggests.
ReservoirOptions toReservoirFor(const Task& task, const val& options) {
  return from(options, "reservoir", ReservoirOptions{.circuit = task.circuit});
}

val withCause(const Probe& probe, const val& spike) {
  val result = toValue(probe);
  if (!isAbsent(spike)) result.set("cause", toValue(explainSpike(probe, toInteger(spike, "spike"))));
  return result;
}

val liquidPreset(const val& preset, const val& options) {
  return toValue(withPreset(from<CircuitOptions>(options, "circuit"), from<Preset>(preset, "preset")));
}

val liquidCircuit(const val& options) { return toValue(toCircuit(options)); }

val liquidRun(const val& options, const val& input, const val& trial) {
  return toValue(simulate(toCircuit(options), toTrains(input), seedOrZero(trial, "trial")));
}

val liquidActivity(const val& spikes) { return toValue(diagnose(toTrains(spikes))); }

val liquidFilter(const val& spikes, const val& times) {
  const std::vector<double> when = toNumbers(times, "times");
  return toValue(filterSpikes(toTrains(spikes), {when}).state);
}

val liquidProbe(const val& options, const val& input, const val& run, const val& where) {
  const Options chosen(where, {"neuron", "spike"});
  const int neuron = chosen.get("neuron", toInteger);
  return withCause(probeNeuron(toCircuit(options), toTrains(input), from<Run>(run, "run"), neuron), chosen["spike"]);
}

val liquidNeuron(const val& input, const val& options, const val& spike) {
  return withCause(benchNeuron(toTrains(input), from<BenchOptions>(options, "options")), spike);
}

val liquidObserve(const val& reservoir, const val& input, const val& times, const val& trial) {
  const std::vector<double> when = toNumbers(times, "times");
  const auto running = makeReservoir(from<ReservoirOptions>(reservoir, "reservoir"));
  return toValue(running->observe(toTrains(input), seedOrZero(trial, "trial"), {when, true}, {}));
}

val liquidTask(const val& kind, const val& options) {
  switch (toChoice(kind, "The task", {"patterns", "segments", "functions", "tracking", "gestures", "words"})) {
    case 0:
      return toValue(patternTask(from<PatternOptions>(options, "options")));
    case 1:
      return toValue(patternTask(from(options, "options", segmentDefaults)));
    case 2:
      return toValue(functionTask(from<FunctionOptions>(options, "options")));
    case 3:
      return toValue(trackingTask(from<TrackingOptions>(options, "options")));
    case 4: {
      const Options given(options, {"examples", "seed"});
      const Seed seed = seedOrZero(given["seed"], "seed");
      const auto gestures = given.has("examples") ? from<std::vector<Gesture>>(given["examples"], "examples")
                                                  : exampleGestures(examplesPerGesture, seed);
      return toValue(gestureTask(gestures, seed));
    }
    default: {
      const Options given(options, {"examples", "seed"});
      return toValue(
          wordTask(from<std::vector<Word>>(given["examples"], "examples"), seedOrZero(given["seed"], "seed")));
    }
  }
}

val liquidCollect(const val& taskValue, const val& reservoir) {
  const auto task = from<Task>(taskValue, "task");
  return toValue(collectStates(task, toReservoirFor(task, reservoir)));
}

val liquidFit(const val& collected, const val& options) {
  return toValue(fitReadouts(from<Collected>(collected, "collected"), from<ReadoutOptions>(options, "options")));
}

val liquidTrain(const val& taskValue, const val& reservoir, const val& options) {
  const auto task = from<Task>(taskValue, "task");
  return toValue(trainBesideBaselines(task, toReservoirFor(task, reservoir), from<ReadoutOptions>(options, "options")));
}

val liquidApply(const val& readoutValue, const val& statesValue) {
  const auto readout = from<Readout>(readoutValue, "readout");
  const Points states = toPoints(statesValue, "states");
  requireValid(readout);
  requireFinite(states);
  return toValue(applyReadout(readout, states));
}

val liquidTwins(const val& reservoir, const val& options) {
  return toValue(runTwins(from<ReservoirOptions>(reservoir, "reservoir"), from<TwinOptions>(options, "options")));
}

val liquidMemory(const val& reservoir, const val& options) {
  return toValue(
      memoryCurves(from<ReservoirOptions>(reservoir, "reservoir"), from<FunctionOptions>(options, "options")));
}

val liquidSweep(const val& taskValue, const val& reservoir, const val& options) {
  const auto task = from<Task>(taskValue, "task");
  return toValue(sweepRange(task, toReservoirFor(task, reservoir), from<SweepOptions>(options, "options")));
}

val poissonInput(const val& options) {
  const Options given(options, {"channels", "duration", "rate", "seed"});
  Random random(seedOrZero(given["seed"], "seed"));
  return toValue(poissonTrains(given.get("channels", toInteger, 1), given.get("duration", toNumber, 1000.0),
                               given.get("rate", toNumber, 20.0), random));
}

val patternInput(const val& options, const val& choices) {
  return toValue(patternOf(from<PatternOptions>(options, "options"), toIntegers(choices, "choices")));
}

val gestureInput(const val& stroke) { return toValue(gestureSpikes(toPoints(stroke, "stroke"))); }

val wordInput(const val& bands) { return toValue(wordSpikes(toPoints(bands, "bands"))); }

val sensorInput(const val& path, const val& seed) {
  return toValue(sensorSpikes(from<std::vector<Waypoint>>(path, "path"), seedOrZero(seed, "seed")));
}

val gestureExamples(const val& options) {
  const Options given(options, {"perClass", "seed"});
  return toValue(
      exampleGestures(given.get("perClass", toInteger, examplesPerGesture), seedOrZero(given["seed"], "seed")));
}

val speechBands(const val& samples, const val& sampleRate) {
  return toValue(sound::speechBands(toNumbers(samples, "samples"), toNumber(sampleRate, "sampleRate")));
}

}  // namespace

EMSCRIPTEN_BINDINGS(liquid) {
  expose<liquidPreset>("liquidPreset");
  expose<liquidCircuit>("liquidCircuit");
  expose<liquidRun>("liquidRun");
  expose<liquidActivity>("liquidActivity");
  expose<liquidFilter>("liquidFilter");
  expose<liquidProbe>("liquidProbe");
  expose<liquidNeuron>("liquidNeuron");
  expose<liquidObserve>("liquidObserve");
  expose<liquidTask>("liquidTask");
  expose<liquidCollect>("liquidCollect");
  expose<liquidFit>("liquidFit");
  expose<liquidTrain>("liquidTrain");
  expose<liquidApply>("liquidApply");
  expose<liquidTwins>("liquidTwins");
  expose<liquidMemory>("liquidMemory");
  expose<liquidSweep>("liquidSweep");
  expose<poissonInput>("poissonInput");
  expose<patternInput>("patternInput");
  expose<gestureInput>("gestureInput");
  expose<wordInput>("wordInput");
  expose<sensorInput>("sensorInput");
  expose<gestureExamples>("gestureExamples");
  expose<speechBands>("speechBands");
}

}  // namespace shoal::js::liquid
