#include "engine/core/sample.hpp"

#include <algorithm>
#include <cstdint>

namespace shoal {

std::vector<int> evenlySpacedRows(int total, int most) {
  std::vector<int> rows(std::min(total, most));
  for (std::int64_t index = 0; index < std::ssize(rows); ++index) {
    rows[index] = static_cast<int>(index * total / std::ssize(rows));
  }
  return rows;
}

DistanceTable distancesAmong(const DistanceTable& table, std::span<const int> rows) {
  DistanceTable among{.count = static_cast<int>(rows.size())};
  among.values.reserve(rows.size() * rows.size());
  for (const int a : rows) {
    for (const int b : rows) among.values.push_back(table[a, b]);
  }
  return among;
}

}  // namespace shoal
