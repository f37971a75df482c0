#include "engine/lsm/liquid/neuron_pool.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include <xsimd/xsimd.hpp>

#include "engine/core/portable_math.hpp"

namespace shoal::lsm {
namespace {

constexpr int groupsPerBlock = 7;

/// A resting neuron is held so far down that nothing can fire it, which spares the inner loop a test.
constexpr float parkedVoltage = -1e30F;

}  // namespace

int refractorySteps(const Neuron& neuron, double timeStep) {
  return static_cast<int>(std::round((neuron.inhibitory ? 2 : 3) / timeStep));
}

double voltageResponse(double currentTime, double elapsed) {
  return currentTime / (membraneTime - currentTime) *
         (portable::exp(-elapsed / membraneTime) - portable::exp(-elapsed / currentTime));
}

NeuronPool::NeuronPool(std::span<const Neuron> neurons, std::span<const float> startVoltages, double timeStep)
    : leak_(static_cast<float>(portable::exp(-timeStep / membraneTime))),
      excitationGain_(static_cast<float>(voltageResponse(excitationTime, timeStep))),
      inhibitionGain_(static_cast<float>(voltageResponse(inhibitionTime, timeStep))),
      excitationLeft_(static_cast<float>(portable::exp(-timeStep / excitationTime))),
      inhibitionLeft_(static_cast<float>(portable::exp(-timeStep / inhibitionTime))),
      groups_(((neurons.size() - 1) / (lanes * groupsPerBlock) + 1) * groupsPerBlock),
      waking_(std::bit_ceil(refractorySteps({}, timeStep) + 1U)) {
  for (int index = 0; index < std::ssize(neurons); ++index) {
    groupOf(index).voltages[index % lanes] = startVoltages[index];
    groupOf(index).drives[index % lanes] = (1 - leak_) * neurons[index].background;
    refractorySteps_.push_back(refractorySteps(neurons[index], timeStep));
  }
}

void NeuronPool::integrate(int step, std::vector<Firing>& fired) {
  if (step % 64 == 63) flushTinyCurrents();
  for (const int neuron : wakingAt(step)) groupOf(neuron).voltages[neuron % lanes] = resetVoltage;
  wakingAt(step).clear();

  using Floats = xsimd::make_sized_batch_t<float, lanes>;
  // Local copies, which the compiler can keep in registers across the stores.
  const Floats leak(leak_), excitationGain(excitationGain_), inhibitionGain(inhibitionGain_);
  const Floats excitationLeft(excitationLeft_), inhibitionLeft(inhibitionLeft_);
  const auto advance = [&](Group& group) {
    const auto excitation = Floats::load_aligned(group.currents[0].data());
    const auto inhibition = Floats::load_aligned(group.currents[1].data());
    const auto voltage =
        (leak * Floats::load_aligned(group.voltages.data()) + Floats::load_aligned(group.drives.data())) +
        (excitationGain * excitation + inhibitionGain * inhibition);
    voltage.store_aligned(group.voltages.data());
    (excitation * excitationLeft).store_aligned(group.currents[0].data());
    (inhibition * inhibitionLeft).store_aligned(group.currents[1].data());
    return voltage;
  };

  // Few neurons fire in any one step, so a block is searched only if its highest voltage passed the threshold.
  const int count = static_cast<int>(groups_.size());
  Group* const groups = groups_.data();
  for (int first = 0; first < count; first += groupsPerBlock) {
    Floats highest = advance(groups[first]);
    for (int group = 1; group < groupsPerBlock; ++group) highest = xsimd::max(highest, advance(groups[first + group]));
    if (!xsimd::any(highest > Floats(thresholdVoltage))) continue;
    for (int group = first; group < first + groupsPerBlock; ++group) {
      auto crossed = (Floats::load_aligned(groups[group].voltages.data()) > Floats(thresholdVoltage)).mask();
      for (; crossed != 0; crossed &= crossed - 1)
        fired.push_back({step, group * int{lanes} + std::countr_zero(crossed)});
    }
  }
}

void NeuronPool::reset(Firing firing) {
  groupOf(firing.source).voltages[firing.source % lanes] = parkedVoltage;
  wakingAt(firing.step + refractorySteps_[firing.source]).push_back(firing.source);
}

float NeuronPool::voltage(int neuron) const {
  const float voltage = groupOf(neuron).voltages[neuron % lanes];
  return voltage < parkedVoltage / 2 ? resetVoltage : voltage;
}

// A fading current would become subnormal, which is many times slower, and WebAssembly has no flush-to-zero mode.
void NeuronPool::flushTinyCurrents() {
  for (Group& group : groups_) {
    for (Lanes& currents : group.currents) {
      for (float& current : currents) current = std::abs(current) < 1e-12F ? 0 : current;
    }
  }
}

}  // namespace shoal::lsm
