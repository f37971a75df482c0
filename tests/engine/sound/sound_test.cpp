#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>

#include <doctest/doctest.h>

#include "engine/core/error.hpp"
#include "engine/core/random.hpp"
#include "engine/sound/resample.hpp"
#include "engine/sound/spectrum.hpp"
#include "engine/sound/speech_bands.hpp"

namespace shoal::sound {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;

std::vector<double> tone(double frequency, double seconds, double rate) {
  std::vector<double> samples(std::lround(seconds * rate));
  for (int index = 0; index < std::ssize(samples); ++index)
    samples[index] = std::sin(fullTurn * frequency * index / rate);
  return samples;
}

}  // namespace

TEST_CASE("sound: the spectrum is the Fourier sum of each windowed frame") {
  Random random(1);
  std::vector<double> samples(50);
  for (double& sample : samples) sample = random.normal();
  const Spectrum spectrum = shortTimeSpectrum(samples, {.window = 16, .hop = 10});
  REQUIRE(spectrum.frames() == 4);
  REQUIRE(spectrum.bins() == 9);
  for (int frame = 0; frame < 4; ++frame) {
    for (int bin = 0; bin < 9; ++bin) {
      std::complex<double> sum;
      for (int n = 0; n < 16; ++n) {
        sum += samples[10 * frame + n] * (0.5 - 0.5 * std::cos(fullTurn * n / 15)) *
               std::polar(1.0, -fullTurn * bin * n / 16);
      }
      CHECK(std::abs(sum - std::complex(spectrum.real[frame][bin], spectrum.imaginary[frame][bin])) < 1e-12);
    }
  }
}

TEST_CASE("sound: resampling keeps a tone that fits, and removes one that would alias") {
  const std::vector<double> wanted = tone(1300, 0.04, 8000);
  const std::vector<double> down = resample(tone(1300, 0.04, 44'100), 44'100, 8000);
  const std::vector<double> up = resample(tone(1300, 0.04, 4000), 4000, 8000);
  const std::vector<double> tooHigh = resample(tone(5000, 0.04, 48'000), 48'000, 8000);
  REQUIRE(down.size() == wanted.size());
  for (int index = 70; index < 250; ++index) {
    CHECK(std::abs(down[index] - wanted[index]) < 1e-3);
    CHECK(std::abs(up[index] - wanted[index]) < 1e-3);
    CHECK(std::abs(tooHigh[index]) < 1e-3);
  }
}

TEST_CASE("sound: a tone lights its own mel band, and the quiet around it is dropped") {
  const auto mel = [](double frequency) { return 2595 * std::log10(1 + frequency / 700); };
  for (const auto [band, rate] : {std::pair{2, 8000.0}, {12, 22'050.0}}) {
    const double centre = mel(100) + (mel(3800) - mel(100)) * (band + 1) / 17;
    std::vector<double> samples = tone(700 * (std::pow(10, centre / 2595) - 1), 0.2, rate);
    samples.insert(samples.begin(), 3000, 0.0);
    samples.insert(samples.end(), 3000, 0.0);
    const Points bands = speechBands(samples, rate);
    CHECK((bands.size() >= 10 && bands.size() <= 12));
    CHECK(bands[5][band] == topLevel);
    CHECK(std::ranges::count(bands[5], topLevel) == 1);
    CHECK(bands[5][7] == 0);
  }
  CHECK(speechBands(tone(440, 1.2, 8000), 8000).size() == mostFrames);
}

TEST_CASE("sound: unusable recordings are refused with advice") {
  using doctest::Contains;
  CHECK_THROWS_WITH_AS(speechBands(std::vector(4000, 0.2), 8000), Contains("silent"), InputError);
  CHECK_THROWS_WITH_AS(speechBands({}, 8000), Contains("too short"), InputError);
  CHECK_THROWS_WITH_AS(speechBands(std::vector(4000, std::nan("")), 8000), Contains("not sound"), InputError);
  CHECK_THROWS_WITH_AS(speechBands(std::vector(4000, 0.0), 0), Contains("sample rate"), InputError);
}

}  // namespace shoal::sound
