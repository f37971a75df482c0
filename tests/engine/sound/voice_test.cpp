#include "engine/sound/voice.hpp"

#include <cmath>
#include <numbers>

#include <doctest/doctest.h>

#include "engine/core/random.hpp"

namespace shoal::sound {

TEST_CASE("a tone and hiss have the loudness and flatness that theory gives them") {
  std::vector<double> tone(100 * voiceFrame);
  for (int index = 0; index < std::ssize(tone); ++index)
    tone[index] = 0.1 * std::sin(2 * std::numbers::pi * 400 * index / voiceRate);
  const Points pitched = describeFrames(tone);
  // A sine's power is half its squared amplitude.
  CHECK(pitched[3][0] == doctest::Approx(10 * std::log10(0.005)).epsilon(0.001));
  CHECK(pitched[3][1] < 0.01);

  const Points hiss = describeFrames(withNoise(tone, -40, 1));
  double flatness = 0;
  for (int frame = 0; frame < hiss.size(); ++frame) flatness += hiss[frame][1] / hiss.size();
  // The powers of white noise are exponential, so their geometric mean is exp(-Euler's constant) of their mean.
  CHECK(flatness == doctest::Approx(std::exp(-std::numbers::egamma)).epsilon(0.01));
}

TEST_CASE("hiss is as flat in a recording that was made at 8 kHz") {
  Random random(2);
  std::vector<double> narrow(5 * voiceFrame);
  for (int hertz = 10; hertz < 3800; hertz += 10) {
    const double phase = random.uniform();
    for (int index = 0; index < std::ssize(narrow); ++index) {
      narrow[index] += 0.003 * std::sin(2 * std::numbers::pi * (phase + 1.0 * hertz * index / voiceRate));
    }
  }
  const Points frames = describeFrames(narrow);
  for (int frame = 0; frame < frames.size(); ++frame) CHECK(frames[frame][1] > 0.35);
}

TEST_CASE("muting the pauses removes their share of the noise") {
  const std::vector<double> clean = synthesiseVoice(1);
  const std::vector<double> noisy = withNoise(clean, 6, 1);
  CHECK(signalToNoise(clean, noisy) == doctest::Approx(6).epsilon(0.02));

  Labels pauses;
  for (const double* frame = clean.data(); frame < clean.data() + clean.size(); frame += voiceFrame) {
    pauses.push_back(std::all_of(frame, frame + voiceFrame, [](double sample) { return sample == 0; }) ? 1 : 0);
  }
  CHECK(noisyClusters(describeFrames(noisy), pauses) == std::vector{false, true});
  const double kept = static_cast<double>(std::ranges::count(pauses, 0)) / static_cast<double>(pauses.size());
  CHECK(signalToNoise(clean, muted(noisy, {pauses.begin(), pauses.end()})) ==
        doctest::Approx(6 - 10 * std::log10(kept)).epsilon(0.02));
}

}  // namespace shoal::sound
