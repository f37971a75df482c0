#pragma once

#include <bit>
#include <cstdint>
#include <numbers>

namespace shoal::lsm {

/// What is left after some time constants: exp(-x) for x >= 0, good to 1e-8 and the same on every platform.
/// Every spike needs it, which portable::exp is too slow for. It ends in 0, since subnormal numbers are slower still.
inline double decay(double timeConstants) {
  if (timeConstants > 60) return 0;
  const int halvings = static_cast<int>(timeConstants * std::numbers::log2e + 0.5);  // NOLINT(*-incorrect-roundings)
  const double x = halvings * std::numbers::ln2 - timeConstants;
  const double square = x * x;
  const double low = (1 + x) + square * (1.0 / 2 + x * (1.0 / 6));
  const double high = (1.0 / 24 + x * (1.0 / 120)) + square * (1.0 / 720 + x * (1.0 / 5040));
  return (low + square * square * high) * std::bit_cast<double>(static_cast<std::uint64_t>(1023 - halvings) << 52U);
}

}  // namespace shoal::lsm
