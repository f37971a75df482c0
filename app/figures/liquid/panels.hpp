#pragma once

#include <vector>

#include "app/figures/figure.hpp"
#include "app/model/liquid/bench.hpp"
#include "app/model/liquid/watch.hpp"

/// Figures of one moment.
namespace shoal::lab {

/// The input's spikes, sliding right towards the liquid.
Figure incomingSpikes(const lsm::SpikeTrains& input, int step, const Palette& palette);

/// A stroke, whose y points down, retraced as far as `share` of its length.
Figure gesturePad(const Points& stroke, double share, const Palette& palette);

Figure wordBands(const Points& bands, double time, const Palette& palette);

/// The sensors, the object, and where the readouts place it. A cell's y is the figure's negated.
/// `watched` and `reading` may be null.
Figure sensorGrid(const Watched* watched, const Reading* reading, int step, const Palette& palette);

Figure stateBars(const Watched& watched, int step, const Palette& palette);

/// Every output of the followed kind of readout, and the followed output of each other kind. `room` is in pixels.
Figure readoutBars(const Watched& watched, const std::vector<Reading>& readings, const Reading& followed, int target,
                   int step, Vec room, const Palette& palette);

/// The bench's neuron as a leaky bucket.
Figure bucketFigure(const Bench& bench, int tick, const Palette& palette);

}  // namespace shoal::lab
