#pragma once

#include <span>

#include "engine/core/points.hpp"
#include "engine/core/progress.hpp"

namespace shoal::sound {

/// In samples. The window's length is even.
struct Framing {
  int window = 256;
  int hop = 160;

  bool operator==(const Framing&) const = default;
};

/// A row for each frame, and a column for each frequency from 0 to half the sample rate.
struct Spectrum {
  Points real;
  Points imaginary;

  int frames() const { return real.size(); }
  int bins() const { return real.dims; }
  double power(int frame, int bin) const {
    return real[frame][bin] * real[frame][bin] + imaginary[frame][bin] * imaginary[frame][bin];
  }
};

/// The Fourier transform of each whole frame under a symmetric Hann window, unscaled and without padding.
Spectrum shortTimeSpectrum(std::span<const double> samples, Framing framing = {}, const Progress& progress = {});

}  // namespace shoal::sound
