#include "engine/metrics/eigenpairs.hpp"

#include <algorithm>
#include <cmath>

#include <Eigen/Eigenvalues>

#include "engine/core/distance.hpp"
#include "engine/core/random.hpp"
#include "engine/core/sums.hpp"

namespace shoal {
namespace {

void addMultiple(std::span<double> sum, double factor, Point vector) {
  for (std::size_t index = 0; index < sum.size(); ++index) sum[index] += factor * vector[index];
}

std::vector<double> combineRows(const Points& rows, Point weights) {
  std::vector<double> sum(rows.dims);
  for (int row = 0; row < rows.size(); ++row) addMultiple(sum, weights[row], rows[row]);
  return sum;
}

Eigenpairs solveInFull(const Points& matrix, int count) {
  const int size = matrix.dims;
  const Eigen::MatrixXd dense = Eigen::Map<const Eigen::MatrixXd>(matrix.values.data(), size, size);
  const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(dense);
  Eigenpairs pairs{.vectors = {.dims = size}};
  for (int index = size - 1; index >= size - count; --index) {
    pairs.values.push_back(solver.eigenvalues()(index));
    pairs.vectors.append({&solver.eigenvectors()(0, index), static_cast<std::size_t>(size)});
  }
  return pairs;
}

/// Adds to an orthonormal basis the part of `vector` that lies outside it, or a random direction if none does.
void extendBasis(Points& basis, std::vector<double> vector, Random& random) {
  for (;;) {
    const double before = dot(vector, vector);
    // The second pass removes what rounding left of the first.
    for (int pass = 0; pass < 2; ++pass) {
      for (int row = 0; row < basis.size(); ++row) addMultiple(vector, -dot(vector, basis[row]), basis[row]);
    }
    const double after = dot(vector, vector);
    if (after > 1e-24 * before) {
      for (double& value : vector) value /= std::sqrt(after);
      basis.append(vector);
      return;
    }
    for (double& value : vector) value = random.uniform(-1, 1);
  }
}

/// Restarted block Lanczos: solve the small problem in the span of V, AV, AAV, ... and start again from its answer.
/// A block of `count` vectors finds an eigenvalue that is repeated, as it is for points on a circle.
Eigenpairs solveInSubspaces(const Points& matrix, int count, const Progress& progress) {
  constexpr int mostRestarts = 30;
  const int depth = 16 * count;
  Random random(0);
  Eigenpairs pairs{.vectors = Points::zeros(count, matrix.dims)};
  for (int restart = 0; restart < mostRestarts; ++restart) {
    Points basis{.dims = matrix.dims};
    Points images{.dims = matrix.dims};
    for (int index = 0; index < depth; ++index) {
      progress.report((restart + static_cast<double>(index) / depth) / mostRestarts);
      const Point next = index < count ? pairs.vectors[index] : images[index - count];
      extendBasis(basis, {next.begin(), next.end()}, random);
      images.append(combineRows(matrix, basis[index]));
    }
    Points small{.dims = depth};
    for (int row = 0; row < depth; ++row) {
      for (int column = 0; column < depth; ++column) small.values.push_back(dot(basis[row], images[column]));
    }
    const Eigenpairs inBasis = solveInFull(small, count);
    pairs = {inBasis.values, {.dims = matrix.dims}};
    double residual = 0;
    for (int index = 0; index < count; ++index) {
      pairs.vectors.append(combineRows(basis, inBasis.vectors[index]));
      std::vector<double> error = combineRows(images, inBasis.vectors[index]);
      addMultiple(error, -pairs.values[index], pairs.vectors[index]);
      residual += dot(error, error);
    }
    if (std::sqrt(residual) <= 1e-11 * std::abs(pairs.values.front())) break;
  }
  return pairs;
}

double greatestSize(Point values) {
  double greatest = 0;
  for (const double value : values) greatest = std::max(greatest, std::abs(value));
  return greatest;
}

void fixSign(std::span<double> vector) {
  const double greatest = greatestSize(vector);
  if (*std::ranges::find_if(vector, [&](double value) { return tied(std::abs(value), greatest); }) > 0) return;
  for (double& value : vector) value = 0 - value;
}

}  // namespace

Eigenpairs leadingEigenpairs(Points matrix, int count, const Progress& progress) {
  // Entries of about 1 can be squared without overflow or underflow.
  const double unit = greatestSize(matrix.values);
  if (unit > 0) {
    for (double& value : matrix.values) value /= unit;
  }
  const bool fewOfMany = matrix.dims > 64 * count;
  Eigenpairs pairs = fewOfMany ? solveInSubspaces(matrix, count, progress) : solveInFull(matrix, count);
  for (int index = 0; index < count; ++index) {
    pairs.values[index] *= unit;
    fixSign(pairs.vectors[index]);
  }
  return pairs;
}

}  // namespace shoal
