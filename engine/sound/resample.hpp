#pragma once

#include <span>
#include <vector>

#include "engine/core/progress.hpp"

namespace shoal::sound {

/// The same sound at another sample rate, without the frequencies that the lower rate cannot hold.
std::vector<double> resample(std::span<const double> samples, double fromRate, double toRate,
                             const Progress& progress = {});

}  // namespace shoal::sound
