#include "engine/hierarchy/methods/duplicates.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>

#include "engine/hierarchy/methods/pair_pacer.hpp"

namespace shoal::hierarchy {
namespace {

std::uint64_t hashOfLocation(Point point) {
  constexpr std::uint64_t goldenRatio = 0x9E3779B97F4A7C15;
  std::uint64_t hash = 0;
  for (const double value : point) {
    // Adding 0 turns -0 into 0.
    hash ^= std::bit_cast<std::uint64_t>(value + 0.0);
    for (int round = 0; round < 2; ++round) hash = (hash ^ (hash >> 32U)) * goldenRatio;
  }
  return hash >> 32U;
}

}  // namespace

Duplicates findDuplicates(const Points& points, std::span<const int> rows, const Progress& progress) {
  constexpr int vacant = -1;
  std::vector<int> seen(std::bit_ceil(2 * rows.size() + 1), vacant);
  const std::size_t mask = seen.size() - 1;
  Duplicates found;
  PairPacer pacer(progress, points, static_cast<double>(rows.size()));
  for (const int row : rows) {
    pacer.advance(1, 10);
    std::size_t place = hashOfLocation(points[row]) & mask;
    while (seen[place] != vacant && !std::ranges::equal(points[seen[place]], points[row])) place = (place + 1) & mask;
    if (seen[place] == vacant) {
      seen[place] = row;
      found.distinct.push_back(row);
    } else {
      found.repeats.push_back({seen[place], row});
    }
  }
  return found;
}

}  // namespace shoal::hierarchy
