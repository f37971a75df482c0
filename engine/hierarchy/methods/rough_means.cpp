#include "engine/hierarchy/methods/rough_means.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include <xsimd/xsimd.hpp>

namespace shoal::hierarchy {
namespace {

using Quad = xsimd::make_sized_batch_t<float, 4>;

constexpr float emptySlot = std::numeric_limits<float>::infinity();
constexpr double roughEpsilon = std::numeric_limits<float>::epsilon();

}  // namespace

RoughMeans::RoughMeans(int slots, Point origin)
    : dims_(static_cast<int>(origin.size())),
      origin_(origin.begin(), origin.end()),
      values_(static_cast<std::size_t>(padded(slots)) * (dims_ + 1), 1),
      aim_(dims_ + 1),
      estimates_(padded(slots)) {
  for (int slot = 0; slot < padded(slots); ++slot) clear(slot);
}

float RoughMeans::relative(Point mean, int column) const {
  // Clamping keeps the squares finite, and can only make an estimate lower.
  constexpr double farthest = 1e12;
  return static_cast<float>(std::clamp(mean[column] - origin_[column], -farthest, farthest));
}

void RoughMeans::set(int slot, Point mean, double mass) {
  for (int column = 0; column < dims_; ++column) values_[offset(slot, column)] = relative(mean, column);
  values_[offset(slot, dims_)] = static_cast<float>(0.5 / mass);
}

void RoughMeans::clear(int slot) { values_[offset(slot, 0)] = emptySlot; }

double RoughMeans::aimFrom(Point mean, double mass) {
  double extent = 0;
  for (int column = 0; column < dims_; ++column) {
    aim_[column] = relative(mean, column);
    extent += std::abs(aim_[column]);
  }
  aim_[dims_] = static_cast<float>(0.5 / mass);
  constexpr double underflow = 1e-18;
  return (2 * roughEpsilon * extent + underflow) * std::sqrt(2 * mass);
}

double RoughMeans::stretch() const { return 1 + (dims_ + 8) * roughEpsilon; }

void RoughMeans::estimate(int first, int count) {
  first_ = first;
  count_ = count;
  float* results = estimates_.data();
  const float* values = values_.data() + offset(first, 0);
  const float* aim = aim_.data();
  const int dims = dims_;
  Quad least(emptySlot);
  for (int slot = 0; slot < count; slot += width) {
    std::array<Quad, width / 4> sums{Quad(0), Quad(0), Quad(0), Quad(0)};
    for (int column = 0; column < dims; ++column, values += width) {
      const Quad own(aim[column]);
      for (int lane = 0; lane < width / 4; ++lane) {
        const Quad difference = Quad::load_unaligned(values + 4 * lane) - own;
        sums[lane] += difference * difference;
      }
    }
    for (int lane = 0; lane < width / 4; ++lane) {
      const Quad weighted = sums[lane] / (Quad::load_unaligned(values + 4 * lane) + aim[dims]);
      weighted.store_unaligned(results + slot + 4 * lane);
      least = xsimd::min(least, weighted);
    }
    values += width;
  }
  least_ = xsimd::reduce_min(least);
}

int RoughMeans::takeLeast() {
  // One pass without branches finds the last position of the least and the least of the others.
  const Quad wanted(least_);
  Quad positions(0, 1, 2, 3);
  Quad found(0);
  Quad lowest(emptySlot);
  Quad second(emptySlot);
  for (int slot = 0; slot < count_; slot += 4, positions += 4) {
    const Quad values = Quad::load_unaligned(&estimates_[slot]);
    found = xsimd::select(values == wanted, positions, found);
    second = xsimd::min(second, xsimd::max(lowest, values));
    lowest = xsimd::min(lowest, values);
  }
  const float position = xsimd::reduce_max(found);
  least_ = xsimd::reduce_min(xsimd::select((found == Quad(position)) & (lowest == wanted), second, lowest));
  estimates_[static_cast<int>(position)] = emptySlot;
  return first_ + static_cast<int>(position);
}

}  // namespace shoal::hierarchy
