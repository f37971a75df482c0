#pragma once

#include "engine/lsm/readout/readout.hpp"

namespace shoal::lsm {

/// States, and the outputs wanted for them.
struct Lesson {
  const Points& states;
  const Points& wanted;
};

/// Trains a softmax or a pool of perceptrons, one row at a time. `heldOut` is only scored, for the history.
Readout learnByEpochs(const Target& target, Lesson training, Lesson heldOut, const ReadoutOptions& options,
                      const Progress& progress = {});

}  // namespace shoal::lsm
