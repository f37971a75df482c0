#pragma once

#include <span>

#include "engine/core/points.hpp"
#include "engine/core/progress.hpp"

namespace shoal::sound {

inline constexpr int bandCount = 16;
inline constexpr int topLevel = 15;
/// In ms.
inline constexpr int frameLength = 20;
inline constexpr int mostFrames = 50;

/// A spoken word as an ear might pass it on: a row for each frame, and a column for each mel band from 100 to 3800 Hz.
/// Levels are whole numbers that span the 45 dB below the loudest. Quiet at either end is dropped, and so is anything
/// after the word's first second. Samples are mono, from -1 to 1.
Points speechBands(std::span<const double> samples, double sampleRate, const Progress& progress = {});

}  // namespace shoal::sound
