#include "engine/core/portable_math.hpp"

#include <array>
#include <cmath>
#include <limits>
#include <numbers>

namespace shoal::portable {
namespace {

constexpr auto inverseFactorials = [] {
  std::array<double, 24> table{1};
  for (std::size_t n = 1; n < table.size(); ++n) table[n] = table[n - 1] / static_cast<double>(n);
  return table;
}();

// ln 2 in two parts. The first is short, so its product with any exponent is exact.
constexpr double ln2High = 0x1.62e42feep-1;  // NOLINT(modernize-use-std-numbers)
constexpr double ln2Low = 0x1.a39ef35793c76p-33;

}  // namespace

double exp(double x) {
  if (std::isnan(x)) return x;
  if (x < -746) return 0;
  if (x > 710) return std::numeric_limits<double>::infinity();
  const double doublings = std::floor(x * std::numbers::log2e + 0.5);
  const double rest = (x - doublings * ln2High) - doublings * ln2Low;
  double series = 0;
  for (int n = 13; n >= 0; --n) series = series * rest + inverseFactorials[n];
  return std::ldexp(series, static_cast<int>(doublings));
}

double log(double x) {
  if (!(x > 0) || std::isinf(x)) return std::log(x);
  int exponent = 0;
  double mantissa = std::frexp(x, &exponent);
  if (mantissa < std::numbers::sqrt2 / 2) {
    mantissa *= 2;
    --exponent;
  }
  // ln m = 2 artanh((m - 1) / (m + 1))
  const double ratio = (mantissa - 1) / (mantissa + 1);
  double series = 0;
  for (int n = 21; n >= 1; n -= 2) series = series * ratio * ratio + 1.0 / n;
  return exponent * ln2High + (2 * ratio * series + exponent * ln2Low);
}

double sinTurns(double turns) {
  double folded = turns - std::floor(turns + 0.5);
  if (std::abs(folded) > 0.25) folded = std::copysign(0.5, folded) - folded;
  const double angle = 2 * std::numbers::pi * folded;
  double series = 0;
  for (int n = 23; n >= 1; n -= 2) series = inverseFactorials[n] - series * angle * angle;
  return angle * series;
}

double cosTurns(double turns) { return sinTurns(turns - std::floor(turns) + 0.25); }

}  // namespace shoal::portable
