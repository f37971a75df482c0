#pragma once

#include "app/model/liquid/machine.hpp"
#include "app/screens/liquid/section.hpp"

namespace shoal::lab {

/// A run at one step, as the panels of The liquid and Tasks share it.
struct RunScene {
  Machine::Ready ready;
  TaskKind task = TaskKind::patterns;
  int step = 0;
  /// The readout that is followed, or null, and which of its targets.
  const Reading* reading = nullptr;
  int target = 0;
  /// The neuron that the learner chose, or negative.
  int selected = -1;

  const Watched* watched() const { return ready.watched.get(); }
};

/// Negative for none.
inline void selectNeuron(const Frame& frame, int neuron) { frame.workspace.set(setting::neuron, neuron + 1); }

/// Makes a list the input that is watched.
inline void setOwnInput(Settings& settings, TaskKind task, std::vector<double> list) {
  settings.set(setting::source, Source::own).setList(ownInputOf(task), std::move(list));
}

}  // namespace shoal::lab
