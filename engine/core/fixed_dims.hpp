#pragma once

#include <type_traits>

#include "engine/core/points.hpp"

namespace shoal {

/// Calls `work(dims)`, with a compile-time constant for the common small numbers, so that loops over columns unroll.
template <class Work>
decltype(auto) withFixedDims(int dims, Work&& work) {
  if (dims == 1) return work(std::integral_constant<int, 1>());
  if (dims == 2) return work(std::integral_constant<int, 2>());
  if (dims == 3) return work(std::integral_constant<int, 3>());
  return work(dims);
}

/// `points[row]`, with a length that the compiler knows if `dims` is fixed.
template <class Dims>
Point rowOf(const Points& points, int row, Dims dims) {
  return {points.values.data() + static_cast<std::size_t>(row) * dims, static_cast<std::size_t>(dims)};
}

}  // namespace shoal
