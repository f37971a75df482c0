#pragma once

#include <ranges>
#include <vector>

namespace shoal {

/// `count` numbers in order, from `first`.
inline std::vector<int> upTo(int count, int first = 0) {
  return {std::from_range, std::views::iota(first, first + count)};
}

}  // namespace shoal
