#include "engine/metrics/pca.hpp"

#include <algorithm>
#include <array>

#include <xsimd/xsimd.hpp>

#include "engine/core/error.hpp"
#include "engine/core/pacer.hpp"
#include "engine/metrics/eigenpairs.hpp"

namespace shoal {
namespace {

/// Summing from the first row loses nothing to a large offset, and gives a constant column its exact mean.
std::vector<double> meanOfRows(const Points& points, const Progress& progress) {
  const int count = points.size();
  const Point first = points[0];
  std::vector<double> mean(points.dims);
  Pacer pacer(progress);
  for (int row = 0; row < count; ++row) {
    const Point point = points[row];
    for (std::size_t column = 0; column < point.size(); ++column) mean[column] += point[column] - first[column];
    pacer.advance(points.dims, row, count);
  }
  for (int column = 0; column < points.dims; ++column) mean[column] = first[column] + mean[column] / count;
  return mean;
}

/// A square of the covariance matrix this wide is summed in registers.
constexpr int tileSide = 4;

void addProductsInTile(const Points& centred, int top, int left, Points& matrix) {
  using Pair = xsimd::make_sized_batch_t<double, 2>;
  std::array<std::array<Pair, 2>, tileSide> sums{};
  for (const double* row = centred.values.data(); row != std::to_address(centred.values.end()); row += centred.dims) {
    const std::array across{Pair::load_unaligned(row + left), Pair::load_unaligned(row + left + 2)};
    for (int down = 0; down < tileSide; ++down) {
      for (int half = 0; half < 2; ++half) sums[down][half] += Pair(row[top + down]) * across[half];
    }
  }
  for (int down = 0; down < tileSide; ++down) {
    for (int half = 0; half < 2; ++half) {
      double* cell = &matrix[top + down][left + 2 * half];
      (Pair::load_unaligned(cell) + sums[down][half]).store_unaligned(cell);
    }
  }
}

Points covarianceMatrix(const Points& points, Point mean, const Progress& progress) {
  constexpr int blockRows = 48;
  const int dims = points.dims;
  const int count = points.size();
  const int padded = (dims + tileSide - 1) / tileSide * tileSide;
  Points sums = Points::zeros(padded, padded);
  Points centred{.dims = padded};
  Pacer pacer(progress);
  for (int first = 0; first < count; first += blockRows) {
    const int rows = std::min(blockRows, count - first);
    centred.values.resize(centred.offset(rows));
    for (int row = 0; row < rows; ++row) {
      std::ranges::transform(points[first + row], mean, centred[row].begin(), std::minus());
    }
    for (int top = 0; top < padded; top += tileSide) {
      for (int left = 0; left <= top; left += tileSide) addProductsInTile(centred, top, left, sums);
      pacer.advance(std::int64_t{rows} * (top + tileSide), first, count);
    }
  }
  Points matrix = Points::zeros(dims, dims);
  for (int i = 0; i < dims; ++i) {
    for (int j = 0; j <= i; ++j) matrix[j][i] = matrix[i][j] = sums[i][j] / count;
  }
  return matrix;
}

}  // namespace

Points Pca::project(const Points& points, const Progress& progress) const {
  const int count = points.size();
  const int rowsPerReport = 1 + 500'000 / static_cast<int>(components.values.size());
  Points projected = Points::zeros(count, components.size());
  for (int row = 0; row < count; ++row) {
    if (row % rowsPerReport == 0) progress.report(static_cast<double>(row) / count);
    const Point point = points[row];
    // Two axes at a time, so that the columns are read once for a flat picture.
    for (int axis = 0; axis < projected.dims; axis += 2) {
      const int other = std::min(axis + 1, projected.dims - 1);
      const Point first = components[axis], second = components[other];
      double alongFirst = 0, alongSecond = 0;
      for (std::size_t column = 0; column < point.size(); ++column) {
        const double offset = point[column] - mean[column];
        alongFirst += offset * first[column];
        alongSecond += offset * second[column];
      }
      projected[row][axis] = alongFirst;
      projected[row][other] = alongSecond;
    }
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
  requireFinite(points);
  Pca result{.mean = meanOfRows(points, progress.part(0, 0.2))};
  Points covariance = covarianceMatrix(points, result.mean, progress.part(0.2, 0.9));
  double total = 0;
  for (int column = 0; column < points.dims; ++column) total += covariance[column][column];

  Eigenpairs pairs = leadingEigenpairs(std::move(covariance), std::min(count, points.dims), progress.part(0.9, 1));
  result.components = std::move(pairs.vectors);
  for (const double value : pairs.values) {
    result.variances.push_back(std::max(value, 0.0));
    result.shares.push_back(total > 0 ? result.variances.back() / total : 0);
  }
  return result;
}

}  // namespace shoal
