#include "app/model/liquid/choices.hpp"

namespace shoal::lab {

TaskKind taskOf(const Settings& settings) {
  const bool chosen = settings.choice<SectionKind>(setting::section) == SectionKind::tasks;
  return chosen ? settings.choice<TaskKind>(setting::task) : TaskKind::patterns;
}

lsm::ReservoirOptions reservoirOf(const Settings& settings, lsm::CircuitOptions suited) {
  suited.neurons = settings.whole(setting::neurons);
  suited.range = settings.number(setting::range);
  suited.weightScale = settings.number(setting::weightScale);
  suited.inputScale = settings.number(setting::inputScale);
  suited.inhibitoryShare = settings.number(setting::inhibitoryShare);
  suited.dynamicSynapses = settings.isOn(setting::dynamicSynapses);
  suited.loops = settings.isOn(setting::loops);
  suited.seed = settings.whole(setting::seed);
  return {settings.choice<lsm::ReservoirKind>(setting::kind), suited};
}

void applyPreset(Settings& settings, lsm::Preset preset) {
  const lsm::CircuitOptions circuit = lsm::withPreset({}, preset);
  settings.set(setting::range, circuit.range)
      .set(setting::weightScale, circuit.weightScale)
      .set(setting::inputScale, circuit.inputScale)
      .set(setting::inhibitoryShare, circuit.inhibitoryShare)
      .set(setting::dynamicSynapses, circuit.dynamicSynapses)
      .set(setting::loops, circuit.loops);
}

std::optional<lsm::Preset> presetOf(const Settings& settings) {
  const lsm::CircuitOptions circuit = reservoirOf(settings).circuit;
  for (const auto preset : {lsm::Preset::silent, lsm::Preset::useful, lsm::Preset::runaway}) {
    if (lsm::withPreset(circuit, preset) == circuit) return preset;
  }
  return std::nullopt;
}

}  // namespace shoal::lab
