#include "engine/metrics/pca.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <xsimd/xsimd.hpp>

#include "engine/core/error.hpp"
#include "engine/core/pacer.hpp"
#include "engine/core/scatter_matrix.hpp"
#include "engine/metrics/eigenpairs.hpp"

namespace shoal {
namespace {

using TwoTerms = xsimd::make_sized_batch_t<double, 2>;

/// How far a point lies from the mean along two axes. Taking both at once reads its columns once for a flat picture.
std::array<double, 2> alongTwoAxes(Point point, const double* mean, const double* first, const double* second) {
  std::array<TwoTerms, 4> sums{};
  std::size_t column = 0;
  for (; column + 4 <= point.size(); column += 4) {
    for (int half = 0; half < 2; ++half) {
      const auto at = [&](const double* values) { return TwoTerms::load_unaligned(values + column + 2 * half); };
      const TwoTerms offset = at(point.data()) - at(mean);
      sums[half] += offset * at(first);
      sums[2 + half] += offset * at(second);
    }
  }
  std::array along{xsimd::reduce_add(sums[0] + sums[1]), xsimd::reduce_add(sums[2] + sums[3])};
  for (; column < point.size(); ++column) {
    along[0] += (point[column] - mean[column]) * first[column];
    along[1] += (point[column] - mean[column]) * second[column];
  }
  return along;
}

}  // namespace

Points Pca::project(const Points& points, const Progress& progress) const {
  const int count = points.size();
  Points projected = Points::zeros(count, components.size());
  Pacer pacer(progress);
  for (int row = 0; row < count; ++row) {
    for (int axis = 0; axis < projected.dims; axis += 2) {
      const int other = std::min(axis + 1, projected.dims - 1);
      const auto along = alongTwoAxes(points[row], mean.data(), components[axis].data(), components[other].data());
      projected[row][axis] = along[0];
      projected[row][other] = along[1];
    }
    pacer.advance(std::ssize(components.values), row, count);
  }
  return projected;
}

Points Pca::unproject(const Points& projected) const {
  Points points{.dims = components.dims};
  for (int row = 0; row < projected.size(); ++row) {
    points.append(mean);
    for (int axis = 0; axis < projected.dims; ++axis) {
      for (int column = 0; column < points.dims; ++column) {
        points[row][column] += projected[row][axis] * components[axis][column];
      }
    }
  }
  return points;
}

Pca pca(const Points& points, int count, const Progress& progress) {
  if (points.empty()) refuse("There are no points to find principal components of.");
  if (count < 1) refuse("The number of components must be at least 1, but it is {}.", count);
  if (points.dims > mostPcaColumns) {
    refuse("Principal components are limited to {} columns, but there are {}.", mostPcaColumns, points.dims);
  }
  ScatterMatrix scatter({&points});
  scatter.addRowsUpTo(points.size(), progress.part(0, 0.9));

  Pca result;
  Points covariance = Points::zeros(points.dims, points.dims);
  double total = 0;
  double farthestMean = 0;
  for (int a = 0; a < points.dims; ++a) {
    for (int b = 0; b <= a; ++b) covariance[b][a] = covariance[a][b] = scatter[a, b] / points.size();
    result.mean.push_back(scatter.mean(a));
    total += covariance[a][a];
    farthestMean = std::max(farthestMean, std::abs(scatter.mean(a)));
  }
  // A bad coordinate shows in the sums, so good ones need no pass of their own.
  if (!(farthestMean + std::sqrt(total * points.size()) < largestCoordinate / 2)) requireFinite(points);

  Eigenpairs pairs = leadingEigenpairs(std::move(covariance), std::min(count, points.dims), progress.part(0.9, 1));
  result.components = std::move(pairs.vectors);
  for (const double value : pairs.values) {
    result.variances.push_back(std::max(value, 0.0));
    result.shares.push_back(total > 0 ? result.variances.back() / total : 0);
  }
  return result;
}

}  // namespace shoal
