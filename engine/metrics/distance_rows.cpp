#include "engine/metrics/distance_rows.hpp"

#include <array>
#include <utility>

#include <xsimd/xsimd.hpp>

namespace shoal {
namespace {

using Lanes = xsimd::batch<double>;
constexpr std::size_t batchesPerTile = 4;
constexpr std::size_t tileRows = batchesPerTile * Lanes::size;

}  // namespace

DistanceRows::DistanceRows(const Space& space, std::vector<int> targets)
    : space_(space), targets_(std::move(targets)), distances_((targets_.size() + tileRows - 1) / tileRows * tileRows) {
  if (space.table()) return;
  if (space.metric() == Metric::cosine) directions_ = directions(*space.points());
  const Points& points = coordinates();
  tiles_.resize(distances_.size() * points.dims);
  for (std::size_t target = 0; target < targets_.size(); ++target) {
    double* first = &tiles_[target / tileRows * tileRows * points.dims + target % tileRows];
    for (int column = 0; column < points.dims; ++column) first[column * tileRows] = points[targets_[target]][column];
  }
}

template <Metric Kind>
void DistanceRows::measure(Point origin) {
  const double* next = tiles_.data();
  for (std::size_t tile = 0; tile < distances_.size(); tile += tileRows) {
    std::array<Lanes, batchesPerTile> sums;
    sums.fill(Lanes(0.0));
    for (const double coordinate : origin) {
      for (Lanes& sum : sums) {
        const Lanes difference = Lanes::load_unaligned(next) - Lanes(coordinate);
        sum += Kind == Metric::manhattan ? xsimd::abs(difference) : difference * difference;
        next += Lanes::size;
      }
    }
    double* out = &distances_[tile];
    for (Lanes sum : sums) {
      if constexpr (Kind == Metric::euclidean) sum = xsimd::sqrt(sum);
      if constexpr (Kind == Metric::cosine) sum *= Lanes(0.5);
      sum.store_unaligned(out);
      out += Lanes::size;
    }
  }
}

std::span<const double> DistanceRows::from(int row) {
  if (const DistanceTable* table = space_.table()) {
    for (std::size_t target = 0; target < targets_.size(); ++target)
      distances_[target] = (*table)[row, targets_[target]];
  } else if (space_.metric() == Metric::euclidean) {
    measure<Metric::euclidean>(coordinates()[row]);
  } else if (space_.metric() == Metric::manhattan) {
    measure<Metric::manhattan>(coordinates()[row]);
  } else {
    measure<Metric::cosine>(coordinates()[row]);
  }
  return {distances_.data(), targets_.size()};
}

}  // namespace shoal
