#pragma once

#include <xsimd/xsimd.hpp>

namespace shoal {

/// `std::min` for hot loops. In WebAssembly that is a branch, which data in no particular order mispredicts.
inline double lesser(double a, double b) {
  return xsimd::min(xsimd::batch<double>(a), xsimd::batch<double>(b)).first();
}

}  // namespace shoal
