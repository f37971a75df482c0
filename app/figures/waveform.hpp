#pragma once

#include <span>
#include <vector>

#include "app/figures/figure.hpp"
#include "app/model/partition.hpp"
#include "engine/sound/voice.hpp"

namespace shoal {

inline constexpr double frameSeconds = 1.0 * sound::voiceFrame / sound::voiceRate;

/// The range of each frame's samples against time in seconds, in the colour of its cluster.
/// A muted frame is faded, with a flat line through it.
Figure waveformFigure(std::span<const double> samples, const Partition& partition,
                      const std::vector<bool>& frameIsMuted, const Palette& palette);

}  // namespace shoal
