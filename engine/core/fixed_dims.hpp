#pragma once

#include <type_traits>

namespace shoal {

/// Calls `work(dims)`, with a compile-time constant for the common small numbers, so that loops over columns unroll.
template <class Work>
decltype(auto) withFixedDims(int dims, Work&& work) {
  if (dims == 1) return work(std::integral_constant<int, 1>());
  if (dims == 2) return work(std::integral_constant<int, 2>());
  if (dims == 3) return work(std::integral_constant<int, 3>());
  return work(dims);
}

}  // namespace shoal
