#pragma once

#include "engine/lsm/decay.hpp"

namespace shoal::lsm {

struct Synapse {
  /// A neuron or, for an input synapse, a channel.
  int source = 0;
  int target = 0;
  /// The paper's A. A negative weight inhibits.
  float weight = 0;
  float delay = 0;
  /// The paper's U, D and F. A static synapse has no time constants, and passes on its whole weight every time.
  float use = 1;
  float depression = 0;
  float facilitation = 0;

  bool isDynamic() const { return depression > 0; }
  bool operator==(const Synapse&) const = default;
};

/// The paper's u and R at a synapse's latest spike.
struct Resources {
  double used = 0;
  double available = 1;
};

/// The current that a spike adds to its target, `interval` ms after the previous one (Tsodyks and Markram).
inline float release(const Synapse& synapse, Resources& resources, double interval) {
  if (!synapse.isDynamic()) return synapse.weight;
  auto& [used, available] = resources;
  // What is available depends on what the previous spike used, so it comes first.
  available = 1 + (available * (1 - used) - 1) * decay(interval / synapse.depression);
  used = synapse.use + used * (1 - synapse.use) * decay(interval / synapse.facilitation);
  return static_cast<float>(synapse.weight * used * available);
}

}  // namespace shoal::lsm
