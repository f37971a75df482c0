#include "engine/kmeans/rough_distances.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>
#include <limits>

#include <xsimd/xsimd.hpp>
#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

#include "engine/core/distance.hpp"
#include "engine/core/pacer.hpp"

namespace shoal {
namespace {

using Integers = xsimd::make_sized_batch_t<std::int32_t, 4>;

/// In steps. Twice a coordinate fits in 16 bits, and a squared distance in 31.
constexpr double gridRadius = 16'000;
/// The squared length of the centres that pad a group, which is past every real distance.
constexpr std::int32_t beyondGrid = 1'500'000'000;

/// Each lane holds two 16-bit numbers, and gets the sum of their products.
Integers dotOfPairs(Integers a, Integers b) {
#ifdef __wasm_simd128__
  return std::bit_cast<Integers>(wasm_i32x4_dot_i16x8(std::bit_cast<v128_t>(a), std::bit_cast<v128_t>(b)));
#else
  return ((a << 16) >> 16) * ((b << 16) >> 16) + (a >> 16) * (b >> 16);
#endif
}

template <class Number>
Number readAs(const void* bytes) {
  Number number;
  std::memcpy(static_cast<void*>(&number), bytes, sizeof number);
  return number;
}

/// The least value and the next, in each lane.
struct LeastTwo {
  Integers least;
  Integers next;

  static LeastTwo of(Integers a, Integers b) { return {xsimd::min(a, b), xsimd::max(a, b)}; }

  LeastTwo with(const LeastTwo& other) const {
    return {xsimd::min(least, other.least), xsimd::min(xsimd::max(least, other.least), xsimd::min(next, other.next))};
  }
  template <std::uint32_t... Lanes>
  LeastTwo withLanes() const {
    const xsimd::batch_constant<std::uint32_t, Integers::arch_type, Lanes...> order;
    return with({xsimd::swizzle(least, order), xsimd::swizzle(next, order)});
  }
};

/// The value that a share of some evenly spaced rows are below. No outlier can drag it far.
template <class ValueOf>
double sampledQuantile(int count, double share, ValueOf valueOf) {
  std::vector<double> sample(std::min(count, 41));
  for (std::size_t index = 0; index < sample.size(); ++index) sample[index] = valueOf(index * count / sample.size());
  std::ranges::sort(sample);
  return sample[static_cast<std::size_t>(share * static_cast<double>(sample.size()))];
}

}  // namespace

RoughDistances::RoughDistances(const Points& points, const Progress& progress)
    : pairs_((points.dims + 1) / 2), places_(std::size_t{2} * pairs_ * points.size()), squaredLengths_(points.size()) {
  const int count = points.size();
  for (int column = 0; column < points.dims; ++column) {
    origin_.push_back(sampledQuantile(count, 0.5, [&](int row) { return points[row][column]; }));
  }
  const double reach = sampledQuantile(count, 0.95, [&](int row) { return squaredDistance(points[row], origin_); });
  // The floor keeps the slack above the distances whose squares underflow.
  step_ = std::max(1.5 * std::sqrt(reach) / gridRadius, 1e-150);
  const double slackInSteps = 1.01 * std::sqrt(points.dims);
  slack_ = slackInSteps * step_;
  rim_ = static_cast<std::int32_t>((gridRadius - slackInSteps) * (gridRadius - slackInSteps));

  Pacer pacer(progress);
  for (int row = 0; row < count; ++row) {
    squaredLengths_[row] = round(points[row], &places_[std::size_t{2} * pairs_ * row]);
    pacer.advance(points.dims, row, count);
  }
}

std::int32_t RoughDistances::round(Point point, std::int16_t* place) const {
  const auto roundTo = [&, origin = origin_.data()](double scale) {
    // Adding this constant leaves the nearest integer in the low bits.
    constexpr double shift = 0x1.8p52;
    double squaredLength = 0;
    for (std::size_t column = 0; column < point.size(); ++column) {
      const double shifted = (point[column] - origin[column]) * scale + shift;
      place[column] = static_cast<std::int16_t>(std::bit_cast<std::int64_t>(shifted));
      squaredLength += (shifted - shift) * (shifted - shift);
    }
    return squaredLength;
  };
  const double squaredLength = roundTo(1 / step_);
  if (squaredLength <= rim_) return static_cast<std::int32_t>(squaredLength);
  // A point beyond the grid is drawn in to its rim, which can only shorten a distance.
  return static_cast<std::int32_t>(
      roundTo(std::min(1 / step_, gridRadius / std::sqrt(squaredDistance(point, origin_)))));
}

void RoughDistances::setCentres(const Points& centres, int groupSize) {
  groupSize_ = groupSize;
  const int slots = (centres.size() + groupSize - 1) / groupSize * groupSize;
  blocks_.assign(std::size_t{2} * pairs_ * slots, 0);
  centreLengths_.assign(slots, beyondGrid);
  placesInGroup_.resize(slots);
  for (int slot = 0; slot < slots; ++slot) placesInGroup_[slot] = slot & (groupSize - 1);
  std::vector<std::int16_t> place(centres.dims);
  for (int centre = 0; centre < centres.size(); ++centre) {
    centreLengths_[centre] = round(centres[centre], place.data());
    std::int16_t* first = &blocks_[std::size_t{2} * ((centre - centre % blockSize) * pairs_ + centre % blockSize)];
    for (int column = 0; column < centres.dims; ++column) {
      first[column / 2 * 2 * blockSize + column % 2] = static_cast<std::int16_t>(-2 * place[column]);
    }
  }
}

RoughDistances::Squares RoughDistances::leastSquares(int row, int group) const {
  const std::int16_t* place = &places_[std::size_t{2} * pairs_ * row];
  const Integers ownLength(squaredLengths_[row]);
  const auto leastInBlock = [&](int first) {
    const std::int16_t* block = &blocks_[std::size_t{2} * pairs_ * first];
    std::array<Integers, 4> sums;
    for (int quad = 0; quad < 4; ++quad) sums[quad] = ownLength + readAs<Integers>(&centreLengths_[first] + 4 * quad);
#pragma GCC unroll 4
    for (int pair = 0; pair < pairs_; ++pair, block += 2 * blockSize) {
      const Integers own(readAs<std::int32_t>(place + 2 * pair));
      for (int quad = 0; quad < 4; ++quad) sums[quad] += dotOfPairs(own, readAs<Integers>(block + 8 * quad));
    }
    for (int quad = 0; quad < 4; ++quad) {
      sums[quad] = (sums[quad] & -groupSize_) | readAs<Integers>(&placesInGroup_[first] + 4 * quad);
    }
    return LeastTwo::of(sums[0], sums[1]).with(LeastTwo::of(sums[2], sums[3]));
  };
  const int begin = group * groupSize_;
  LeastTwo found = leastInBlock(begin);
  for (int first = begin + blockSize; first < begin + groupSize_; first += blockSize) {
    found = found.with(leastInBlock(first));
  }
  found = found.withLanes<2, 3, 0, 1>().withLanes<1, 0, 3, 2>();
  return {found.least.first(), found.next.first()};
}

void RoughDistances::fill(std::span<Bracket> brackets) {
  // In one loop, each row would wait for the roots of the last.
  found_.resize(std::max(found_.size(), brackets.size()));
  std::ranges::transform(brackets, found_.begin(),
                         [&](const Bracket& each) { return leastSquares(each.row, each.group); });
  const auto lengthOf = [step = step_](std::int32_t square) { return std::sqrt(static_cast<float>(square)) * step; };
  const int placeBits = groupSize_ - 1;
  const double slack = slack_;
  for (std::size_t index = 0; index < brackets.size(); ++index) {
    const auto [least, next] = found_[index];
    Bracket& bracket = brackets[index];
    bracket.centre = bracket.group * groupSize_ + (least & placeBits);
    bracket.least = lengthOf(least & ~placeBits) - slack;
    bracket.most = lengthOf(least | placeBits) + slack;
    bracket.others = lengthOf(next & ~placeBits) - slack;
    if (squaredLengths_[bracket.row] > rim_ || centreLengths_[bracket.centre] > rim_) {
      bracket.most = std::numeric_limits<double>::infinity();
    }
  }
}

}  // namespace shoal
