#include "engine/hierarchy/methods/boxes.hpp"

#include <array>
#include <limits>

#include <xsimd/xsimd.hpp>

namespace shoal::hierarchy {
namespace {

/// Two columns at once. WebAssembly's scalar minimum is a branch, which these loops would mispredict half the time.
using TwoColumns = xsimd::make_sized_batch_t<double, 2>;

/// Calls `visit(column, load)` for each two columns. The odd one out is loaded with a zero beside it.
template <class Visit>
void forTwoColumns(int dims, Visit visit) {
  int column = 0;
  for (; column + 1 < dims; column += 2) {
    visit(column, [](const double* values) { return TwoColumns::load_unaligned(values); });
  }
  if (column < dims) visit(column, [](const double* values) { return TwoColumns(*values, 0); });
}

/// `cornersOf(part)` gives the low and the high corner of one of `parts`.
template <class CornersOf>
bool fitCorners(double* corners, int dims, std::span<const int> parts, CornersOf cornersOf) {
  bool changed = false;
  forTwoColumns(dims, [&](int column, auto load) {
    TwoColumns low(std::numeric_limits<double>::infinity());
    TwoColumns high = -low;
    for (const int part : parts) {
      const auto [partLow, partHigh] = cornersOf(part);
      low = xsimd::min(low, load(partLow + column));
      high = xsimd::max(high, load(partHigh + column));
    }
    changed |= xsimd::any((low != load(corners + column)) | (high != load(corners + dims + column)));
    for (int lane = 0; lane < 2 && column + lane < dims; ++lane) {
      corners[column + lane] = low.get(lane);
      corners[dims + column + lane] = high.get(lane);
    }
  });
  return changed;
}

}  // namespace

bool Boxes::fitAround(int box, const Points& points, std::span<const int> rows) {
  return fitCorners(&corners_[offset(box)], dims_, rows,
                    [&](int row) { return std::pair(points[row].data(), points[row].data()); });
}

bool Boxes::fitAround(int box, int left, int right) {
  return fitCorners(&corners_[offset(box)], dims_, std::array{left, right},
                    [&](int part) { return std::pair(&corners_[offset(part)], &corners_[offset(part) + dims_]); });
}

double Boxes::squaredGap(int box, Point point) const {
  const double* low = &corners_[offset(box)];
  const double* high = low + dims_;
  TwoColumns sums(0);
  forTwoColumns(dims_, [&](int column, auto load) {
    const TwoColumns own = load(&point[column]);
    const TwoColumns step = own - xsimd::min(xsimd::max(own, load(low + column)), load(high + column));
    sums += step * step;
  });
  return xsimd::reduce_add(sums);
}

}  // namespace shoal::hierarchy
