#pragma once

#include <span>
#include <vector>

#include "engine/core/points.hpp"
#include "engine/core/progress.hpp"
#include "engine/core/random.hpp"

/// Separating a voice from noise by clustering: describe each short frame, cluster the frames, mute the noisy ones.
namespace shoal::sound {

inline constexpr int voiceRate = 16'000;
/// 20 ms. Frames lie end to end, and a last part of one is left over.
inline constexpr int voiceFrame = 320;

/// Four seconds of sung vowels with pauses between them.
std::vector<double> synthesiseVoice(Seed seed);
/// The sound with white noise added, at a signal-to-noise ratio in decibels.
std::vector<double> withNoise(std::span<const double> clean, double ratio, Seed seed);

/// Two columns for each frame: its loudness in decibels, and the flatness of its spectrum from 300 to 3,400 Hz,
/// which is near 0 for a pitched sound and about 0.56 for hiss.
Points describeFrames(std::span<const double> samples, const Progress& progress = {});

/// Which clusters of frames are noise: those whose mean flatness is nearer the flattest cluster's than the most
/// pitched one's. None is, if there are fewer than two.
std::vector<bool> noisyClusters(const Points& frames, const Labels& labels);

/// The sound with some frames silenced. It fades in and out within them, so that the cuts do not click.
std::vector<double> muted(std::span<const double> samples, const std::vector<bool>& frameIsMuted);

/// In decibels: the energy of the clean signal over that of everything by which `heard` differs from it.
double signalToNoise(std::span<const double> clean, std::span<const double> heard);

}  // namespace shoal::sound
