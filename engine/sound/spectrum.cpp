#include "engine/sound/spectrum.hpp"

#include <algorithm>
#include <complex>

#include <unsupported/Eigen/FFT>

#include "engine/core/error.hpp"
#include "engine/core/portable_math.hpp"

namespace shoal::sound {

Spectrum shortTimeSpectrum(std::span<const double> samples, Framing framing, const Progress& progress) {
  const auto [length, hop] = framing;
  if (length < 4 || length % 2 != 0 || hop < 1) {
    refuse("A window needs an even length of at least 4 and a positive hop, not {} and {}.", length, hop);
  }
  std::vector<double> window(length);
  for (int index = 0; index < length; ++index) window[index] = (1 - portable::cosTurns(index / (length - 1.0))) / 2;

  Eigen::FFT<double> fft;
  fft.SetFlag(Eigen::FFT<double>::HalfSpectrum);
  const int bins = length / 2 + 1;
  Spectrum spectrum{{{}, bins}, {{}, bins}};
  std::vector<double> frame(length);
  std::vector<std::complex<double>> transformed(bins);
  for (std::size_t start = 0; start + length <= samples.size(); start += hop) {
    progress.report(static_cast<double>(start) / static_cast<double>(samples.size()));
    std::ranges::transform(samples.subspan(start, length), window, frame.begin(), std::multiplies{});
    fft.fwd(transformed.data(), frame.data(), length);
    for (const std::complex<double>& value : transformed) {
      spectrum.real.values.push_back(value.real());
      spectrum.imaginary.values.push_back(value.imag());
    }
  }
  return spectrum;
}

}  // namespace shoal::sound
