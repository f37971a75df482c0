#pragma once

#include <vector>

#include "app/figures/figure.hpp"
#include "app/model/liquid/watch.hpp"

/// Figures with time along the bottom. Each shows a whole run, and `veil` dims what is still to come.
namespace shoal::lab {

/// The input, the raster, some of the state and one readout's outputs. `output` is null while there is no readout.
Figure runTraces(const Watched& watched, const Reading::Output* output, int selected, const Palette& palette);

/// The first pair of inputs to twin liquids.
Figure twinInputs(const std::vector<lsm::SpikeTrains>& inputs, const Palette& palette);

/// A neuron's voltage and threshold, above a row of the spikes that excite it and a row of those that inhibit it.
Figure voltageTrace(const lsm::Probe& probe, const Palette& palette);
/// Whether a height in that figure is in the row of inhibiting spikes.
bool isInhibitingRow(const Figure& voltageTrace, double height);

Figure veil(const Figure& traces, double time, const Palette& palette);

}  // namespace shoal::lab
