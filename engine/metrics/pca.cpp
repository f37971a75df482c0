#include "engine/metrics/pca.hpp"

#include <algorithm>

#include "engine/core/error.hpp"
#include "engine/metrics/eigenpairs.hpp"
#include "engine/metrics/standardise.hpp"

namespace shoal {
namespace {

Points covarianceMatrix(const Points& points, Point mean, const Progress& progress) {
  const int dims = points.dims;
  const int count = points.size();
  const int blocksPerReport = 1 + 200'000 / (dims * dims);
  Points matrix = Points::zeros(dims, dims);
  // Taking four rows at a time reads and writes the matrix a quarter as often.
  Points block = Points::zeros(4, dims);
  for (int first = 0; first < count; first += 4) {
    if (first / 4 % blocksPerReport == 0) progress.report(static_cast<double>(first) / count);
    for (int row = 0; row < 4; ++row) {
      for (int column = 0; column < dims; ++column) {
        block[row][column] = first + row < count ? points[first + row][column] - mean[column] : 0;
      }
    }
    const Point a = block[0], b = block[1], c = block[2], d = block[3];
    for (int i = 0; i < dims; ++i) {
      const double ai = a[i], bi = b[i], ci = c[i], di = d[i];
      const std::span<double> sums = matrix[i];
      for (int j = 0; j <= i; ++j) sums[j] += (ai * a[j] + bi * b[j]) + (ci * c[j] + di * d[j]);
    }
  }
  for (int i = 0; i < dims; ++i) {
    for (int j = 0; j <= i; ++j) matrix[j][i] = matrix[i][j] /= count;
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
    for (int axis = 0; axis < projected.dims; ++axis) {
      const Point component = components[axis];
      double along = 0;
      for (int column = 0; column < points.dims; ++column) along += (point[column] - mean[column]) * component[column];
      projected[row][axis] = along;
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
  Pca result{.mean = standardisationOf(points, progress.part(0, 0.2)).means};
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
