#include "engine/sound/speech_bands.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "engine/core/error.hpp"
#include "engine/core/portable_math.hpp"
#include "engine/sound/resample.hpp"
#include "engine/sound/spectrum.hpp"

namespace shoal::sound {
namespace {

constexpr double speechRate = 8000;
constexpr Framing speechFraming{.window = 256, .hop = 160};

[[noreturn]] void refuseSilence() {
  refuse("This recording is silent. Check the microphone or the file, and speak closer.");
}

void requireAudible(std::span<const double> samples, double sampleRate) {
  if (!(sampleRate >= 1000 && sampleRate <= 768'000)) {
    refuse("The sample rate must be from 1000 to 768000 Hz, but it is {}.", sampleRate);
  }
  const double seconds = static_cast<double>(samples.size()) / sampleRate;
  if (seconds > 60) refuse("This recording is over a minute long. Cut it down to one word.");
  if (seconds < 0.04) refuse("This recording is too short to hold a word. Record for longer.");
  if (!std::ranges::all_of(samples, [](double sample) { return std::abs(sample) < 1e10; })) {
    refuse("This recording holds values that are not sound. Record or export it again.");
  }
  const auto [lowest, highest] = std::ranges::minmax(samples);
  if (highest - lowest < 2e-4) refuseSilence();
}

/// Triangles of height 1 whose corners are evenly spaced on the mel scale, which is the logarithm of 700 + Hz.
Points melFilters(int bins) {
  const double low = portable::log(700 + 100), high = portable::log(700 + 3800);
  std::array<double, bandCount + 2> corners{};
  for (int corner = 0; corner < bandCount + 2; ++corner) {
    corners[corner] = portable::exp(low + (high - low) * corner / (bandCount + 1)) - 700;
  }
  Points filters = Points::zeros(bandCount, bins);
  for (int band = 0; band < bandCount; ++band) {
    for (int bin = 0; bin < bins; ++bin) {
      const double frequency = bin * speechRate / speechFraming.window;
      const double rising = (frequency - corners[band]) / (corners[band + 1] - corners[band]);
      const double falling = (corners[band + 2] - frequency) / (corners[band + 2] - corners[band + 1]);
      filters[band][bin] = std::max(0.0, std::min(rising, falling));
    }
  }
  return filters;
}

/// From 0 to 1.
Points bandLoudness(const Spectrum& spectrum) {
  constexpr double decibelRange = 45;
  const Points filters = melFilters(spectrum.bins());
  Points bands = Points::zeros(spectrum.frames(), bandCount);
  for (int frame = 0; frame < spectrum.frames(); ++frame) {
    for (int bin = 0; bin < spectrum.bins(); ++bin) {
      const double power = spectrum.power(frame, bin);
      for (int band = 0; band < bandCount; ++band) bands[frame][band] += filters[band][bin] * power;
    }
  }
  const double peak = std::ranges::max(bands.values);
  if (peak == 0) refuseSilence();
  for (double& value : bands.values) {
    value = std::max(0.0, 1 + 10 * std::numbers::log10e * portable::log(value / peak) / decibelRange);
  }
  return bands;
}

}  // namespace

Points speechBands(std::span<const double> samples, double sampleRate, const Progress& progress) {
  requireAudible(samples, sampleRate);
  std::vector<double> speech = resample(samples, sampleRate, speechRate, progress.part(0, 0.8));
  // Pre-emphasis lifts the high frequencies, in which speech is weak.
  for (std::size_t index = speech.size() - 1; index > 0; --index) speech[index] -= 0.95 * speech[index - 1];
  const Points loudness = bandLoudness(shortTimeSpectrum(speech, speechFraming, progress.part(0.8, 1)));

  const auto isQuiet = [&](int frame) { return std::ranges::max(loudness[frame]) <= 1.0 / 3; };
  int first = 0, last = loudness.size() - 1;
  while (isQuiet(first)) ++first;
  while (isQuiet(last)) --last;
  Points levels{{}, bandCount};
  for (int frame = first; frame <= std::min(last, first + mostFrames - 1); ++frame) {
    for (const double value : loudness[frame]) levels.values.push_back(std::round(value * topLevel));
  }
  return levels;
}

}  // namespace shoal::sound
