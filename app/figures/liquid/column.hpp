#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "app/figures/figure.hpp"
#include "app/model/liquid/watch.hpp"

namespace shoal::lab {

/// In radians.
struct Camera {
  double yaw = 0.42;
  double pitch = 0.36;

  bool operator==(const Camera&) const = default;
};

/// The liquid's neurons as a camera sees them.
struct Column {
  std::shared_ptr<const Watched> watched;
  std::vector<Vec> places;
  /// From 0 at the back to 1 at the front.
  std::vector<double> nearness;
  Bounds bounds;

  /// The neuron drawn nearest to a place, if one is within `reach`.
  std::optional<int> neuronNear(Vec place, double reach) const;
};

Column columnOf(std::shared_ptr<const Watched> watched, Camera camera);

/// The neurons at rest and a faint web of their synapses. `selected` is negative for none.
Figure columnFigure(const Column& column, int selected, const Palette& palette);

/// What is laid over that at a step: the neurons that glow, and the spikes on their way. However many fire, the lit
/// area stays small. If `calm`, nothing travels and a glow fades slowly.
Figure columnActivity(const Column& column, int step, bool calm, const Palette& palette);

}  // namespace shoal::lab
