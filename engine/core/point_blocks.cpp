#include "engine/core/point_blocks.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

#include <xsimd/xsimd.hpp>

namespace shoal {
namespace {

using Pair = xsimd::make_sized_batch_t<double, 2>;
using Block = std::array<Pair, PointBlocks::width / 2>;

Pair leastOf(const Block& block) { return xsimd::min(xsimd::min(block[0], block[1]), xsimd::min(block[2], block[3])); }

Pair leastOfBlockAt(const double* values) {
  return leastOf({Pair::load_unaligned(values), Pair::load_unaligned(values + 2), Pair::load_unaligned(values + 4),
                  Pair::load_unaligned(values + 6)});
}

template <Measure Kind>
Pair termOf(Pair difference) {
  return Kind == Measure::manhattan ? xsimd::abs(difference) : difference * difference;
}

template <Measure Kind>
double measureBlocks(const double* values, Point from, int count, double* results) {
  Pair least(std::numeric_limits<double>::infinity());
  for (int slot = 0; slot < count; slot += PointBlocks::width) {
    Block sums;
    const Pair first(from[0]);
    for (int lane = 0; lane < 4; ++lane) sums[lane] = termOf<Kind>(Pair::load_unaligned(values + 2 * lane) - first);
    values += PointBlocks::width;
    for (const double coordinate : from.subspan(1)) {
      const Pair own(coordinate);
      for (int lane = 0; lane < 4; ++lane) sums[lane] += termOf<Kind>(Pair::load_unaligned(values + 2 * lane) - own);
      values += PointBlocks::width;
    }
    for (int lane = 0; lane < 4; ++lane) {
      if constexpr (Kind == Measure::euclidean) sums[lane] = xsimd::sqrt(sums[lane]);
      if constexpr (Kind == Measure::halfSquared) sums[lane] *= 0.5;
      sums[lane].store_unaligned(results + slot + 2 * lane);
    }
    least = xsimd::min(least, leastOf(sums));
  }
  return xsimd::reduce_min(least);
}

}  // namespace

double PointBlocks::measure(Measure measure, Point from, int first, int count, double* results) const {
  const double* values = values_.data() + offset(first, 0);
  switch (measure) {
    case Measure::squared:
      return measureBlocks<Measure::squared>(values, from, count, results);
    case Measure::halfSquared:
      return measureBlocks<Measure::halfSquared>(values, from, count, results);
    case Measure::euclidean:
      return measureBlocks<Measure::euclidean>(values, from, count, results);
    case Measure::manhattan:
      return measureBlocks<Measure::manhattan>(values, from, count, results);
  }
  std::unreachable();
}

int positionOfLeast(std::span<const double> values, double tolerance) {
  constexpr int width = PointBlocks::width;
  const int count = static_cast<int>(values.size());
  const int inBlocks = count / width * width;
  Pair lanes(values[0]);
  for (int first = 0; first < inBlocks; first += width) lanes = xsimd::min(lanes, leastOfBlockAt(&values[first]));
  double least = xsimd::reduce_min(lanes);
  for (const double value : values.subspan(inBlocks)) least = std::min(least, value);

  const double enough = least + tolerance;
  int position = 0;
  while (position < inBlocks && xsimd::none(leastOfBlockAt(&values[position]) <= Pair(enough))) position += width;
  while (values[position] > enough) ++position;
  return position;
}

}  // namespace shoal
