#include "engine/sound/resample.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "engine/core/portable_math.hpp"

namespace shoal::sound {
namespace {

constexpr int zeroCrossings = 32;
constexpr int entriesPerCrossing = 128;

/// One side of a sinc under a Hann window, with zeros past its end.
std::vector<double> sincTable() {
  std::vector<double> table(zeroCrossings * entriesPerCrossing + 2);
  table[0] = 1;
  for (int entry = 1; entry < zeroCrossings * entriesPerCrossing; ++entry) {
    const double x = static_cast<double>(entry) / entriesPerCrossing;
    const double window = (1 + portable::cosTurns(x / zeroCrossings / 2)) / 2;
    table[entry] = window * portable::sinTurns(x / 2) / (std::numbers::pi * x);
  }
  return table;
}

}  // namespace

std::vector<double> resample(std::span<const double> samples, double fromRate, double toRate,
                             const Progress& progress) {
  if (fromRate == toRate) return {samples.begin(), samples.end()};
  const std::vector<double> sinc = sincTable();
  const double stride = fromRate / toRate;
  const double cutoff = std::min(1.0, 1 / stride);
  const double reach = zeroCrossings / cutoff;
  const auto count = static_cast<double>(samples.size());
  std::vector<double> result(static_cast<std::size_t>(count * toRate / fromRate));
  for (int index = 0; index < std::ssize(result); ++index) {
    const double centre = index * stride;
    if (index % 512 == 0) progress.report(centre / count);
    const int last = static_cast<int>(std::min(centre + reach, count - 1));
    double sum = 0;
    for (int source = static_cast<int>(std::max(0.0, std::ceil(centre - reach))); source <= last; ++source) {
      const double place = std::abs(source - centre) * cutoff * entriesPerCrossing;
      const int entry = static_cast<int>(place);
      sum += samples[source] * (sinc[entry] + (place - entry) * (sinc[entry + 1] - sinc[entry]));
    }
    result[index] = cutoff * sum;
  }
  return result;
}

}  // namespace shoal::sound
