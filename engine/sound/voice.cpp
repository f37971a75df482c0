#include "engine/sound/voice.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <numeric>

#include "engine/core/distance.hpp"
#include "engine/core/portable_math.hpp"
#include "engine/metrics/profiles.hpp"
#include "engine/sound/spectrum.hpp"

namespace shoal::sound {
namespace {

using Formants = std::array<double, 3>;

/// In hertz, for ah, ee, oo, eh and aw: Peterson and Barney's (1952) averages for men.
constexpr std::array<Formants, 5> vowels{
    {{730, 1090, 2440}, {270, 2290, 3010}, {300, 870, 2240}, {530, 1840, 2480}, {570, 840, 2410}}};

double decibelsOf(double ratio) { return 10 * portable::log(ratio) / std::numbers::ln10; }

double energyOf(std::span<const double> samples) {
  return std::inner_product(samples.begin(), samples.end(), samples.begin(), 0.0);
}

/// One period of a vowel: the harmonics of its pitch, each as strong as it is near a formant.
std::vector<double> vowelPeriod(const Formants& formants, double pitch) {
  std::vector<double> period(256);
  for (int harmonic = 1; harmonic * pitch < 3600; ++harmonic) {
    double strength = 0;
    for (const double formant : formants) {
      const double detuning = (harmonic * pitch - formant) / 90;
      strength += 1 / (1 + detuning * detuning) / std::sqrt(harmonic);
    }
    for (std::size_t index = 0; index < period.size(); ++index) {
      period[index] += strength * portable::sinTurns(harmonic * (static_cast<double>(index) / 256 + 0.03 * harmonic));
    }
  }
  const double level = std::sqrt(energyOf(period) / 256);
  for (double& value : period) value /= level;
  return period;
}

void sing(std::span<double> syllable, const Formants& formants, double pitch, double loudness) {
  const std::vector<double> period = vowelPeriod(formants, pitch);
  double phase = 0;
  for (std::size_t index = 0; index < syllable.size(); ++index) {
    const double share = static_cast<double>(index) / static_cast<double>(syllable.size());
    phase = std::fmod(phase + 256 * pitch * (1.06 - 0.14 * share) / voiceRate, 256);
    const auto before = static_cast<std::size_t>(phase);
    const double wave = period[before] + (period[(before + 1) % 256] - period[before]) * (phase - std::floor(phase));
    syllable[index] = loudness * std::min({1.0, share / 0.06, (1 - share) / 0.12}) * wave;
  }
}

}  // namespace

std::vector<double> synthesiseVoice(Seed seed) {
  Random random(seed);
  std::vector<double> voice(4 * voiceRate);
  for (int syllable = 0; syllable < std::ssize(vowels); ++syllable) {
    const double start = 0.3 + 0.74 * syllable + random.uniform(0, 0.15);
    const double length = random.uniform(0.26, 0.38);
    const double pitch = random.uniform(125, 165);
    sing(std::span(voice).subspan(static_cast<int>(start * voiceRate), static_cast<int>(length * voiceRate)),
         vowels[syllable], pitch, random.uniform(0.12, 0.2));
  }
  return voice;
}

std::vector<double> withNoise(std::span<const double> clean, double ratio, Seed seed) {
  Random random(seed, 1);
  const double power = energyOf(clean) / static_cast<double>(clean.size());
  const double deviation = std::sqrt(power / portable::exp(ratio / 10 * std::numbers::ln10));
  std::vector<double> noisy(clean.begin(), clean.end());
  for (double& sample : noisy) sample = random.normal(sample, deviation);
  return noisy;
}

Points describeFrames(std::span<const double> samples, const Progress& progress) {
  // Keeps the logarithms of digital silence finite, at -100 dB.
  constexpr double faintest = 1e-10;
  // Every recording has the telephone's band. An empty band above it would make every frame look pitched.
  constexpr int firstBin = 300 * voiceFrame / voiceRate;
  constexpr int bins = 3400 * voiceFrame / voiceRate + 1 - firstBin;
  const Spectrum spectrum = shortTimeSpectrum(samples, {voiceFrame, voiceFrame}, progress.part(0, 0.5));
  Points frames = Points::zeros(spectrum.frames(), 2);
  for (int frame = 0; frame < frames.size(); ++frame) {
    progress.report(0.5 + 0.5 * frame / frames.size());
    double total = 0;
    double logTotal = 0;
    for (int bin = firstBin; bin < firstBin + bins; ++bin) {
      total += spectrum.power(frame, bin) + faintest;
      logTotal += portable::log(spectrum.power(frame, bin) + faintest);
    }
    const double loudness =
        decibelsOf(energyOf(samples.subspan(frame * voiceFrame, voiceFrame)) / voiceFrame + faintest);
    const double flatness = portable::exp(logTotal / bins) / (total / bins);
    // Rounded, so that the last bits of a platform's Fourier transform do not show.
    frames[frame][0] = std::round(loudness * 100) / 100;
    frames[frame][1] = std::round(flatness * 1000) / 1000;
  }
  return frames;
}

std::vector<bool> noisyClusters(const Points& frames, const Labels& labels) {
  const std::vector<Profile> profiles = clusterProfiles(frames, labels);
  double least = 1;
  double most = 0;
  for (const Profile& profile : profiles) {
    if (profile.size == 0) continue;
    least = std::min(least, profile.columns[1].mean);
    most = std::max(most, profile.columns[1].mean);
  }
  std::vector<bool> noisy;
  noisy.reserve(profiles.size());
  for (const Profile& profile : profiles)
    noisy.push_back(profile.size > 0 && profile.columns[1].mean > (least + most) / 2);
  return noisy;
}

std::vector<double> muted(std::span<const double> samples, const std::vector<bool>& frameIsMuted) {
  constexpr double fade = voiceFrame / 4.0;
  const auto lastFrame = static_cast<int>(frameIsMuted.size()) - 1;
  const auto isHeard = [&](int frame) { return !frameIsMuted[std::clamp(frame, 0, lastFrame)]; };
  std::vector<double> result(samples.begin(), samples.end());
  for (int index = 0; index < std::ssize(result) && lastFrame >= 0; ++index) {
    const int frame = index / voiceFrame;
    const int place = index % voiceFrame;
    if (isHeard(frame)) continue;
    const double fadingOut = isHeard(frame - 1) ? 1 - (place + 1) / fade : 0;
    const double fadingIn = isHeard(frame + 1) ? 1 - (voiceFrame - place) / fade : 0;
    result[index] *= std::max({0.0, fadingOut, fadingIn});
  }
  return result;
}

double signalToNoise(std::span<const double> clean, std::span<const double> heard) {
  return decibelsOf(energyOf(clean) / squaredDistance(clean, heard));
}

}  // namespace shoal::sound
