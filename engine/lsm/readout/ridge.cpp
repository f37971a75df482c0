#include "engine/lsm/readout/ridge.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <numbers>

#include <Eigen/Cholesky>
#include <Eigen/Core>

#include "engine/core/portable_math.hpp"
#include "engine/core/scatter_matrix.hpp"
#include "engine/core/sums.hpp"
#include "engine/lsm/readout/readout.hpp"

namespace shoal::lsm {
namespace {

using Eigen::MatrixXd;

/// Powers of 10. The smallest let a readout use the faint traces of spikes long past, as plain least squares does.
constexpr std::array<double, 19> penaltyPowers{-10, -9,   -8, -7,   -6, -5.5, -5, -4.5, -4, -3.5,
                                               -3,  -2.5, -2, -1.5, -1, -0.5, 0,  0.5,  1};
constexpr int penaltyCount = penaltyPowers.size();

double penaltyAt(int index) { return portable::exp(penaltyPowers[index] * std::numbers::ln10); }

/// A state's columns come first in the scatter matrix, and then the outputs of each table.
ScatterMatrix emptyScatter(const Points& states, const std::vector<Points>& wanted) {
  std::vector<const Points*> tables{&states};
  for (const Points& table : wanted) tables.push_back(&table);
  return ScatterMatrix(std::move(tables));
}

/// Least squares on the rows that a scatter matrix has seen.
class NormalEquations {
 public:
  NormalEquations(const ScatterMatrix& scatter, int width, const std::vector<Points>& wanted)
      : rows_(scatter.rows()), wanted_(wanted) {
    int outputs = 0;
    for (const Points& table : wanted) outputs += table.dims;
    amongStates_.setZero(width, width);
    withOutputs_.resize(width, outputs);
    for (int column = 0; column < width; ++column) {
      for (int row = column; row < width; ++row) amongStates_(row, column) = scatter[row, column];
      for (int output = 0; output < outputs; ++output) withOutputs_(column, output) = scatter[width + output, column];
    }
    for (int column = 0; column < width + outputs; ++column) means_.push_back(scatter.mean(column));
  }

  double totalVariance() const { return amongStates_.trace() / rows_; }

  /// The fit of every table, with the penalty in units of `variance`.
  std::vector<RidgeFit> solve(double penalty, double variance) const {
    MatrixXd penalised = amongStates_;
    penalised.diagonal().array() += penalty * rows_ * variance;
    MatrixXd weights = withOutputs_;
    Eigen::LLT<Eigen::Ref<MatrixXd>>(penalised).solveInPlace(weights);

    const auto width = static_cast<int>(weights.rows());
    std::vector<RidgeFit> fits;
    int output = 0;
    for (const Points& table : wanted_) {
      RidgeFit& fit = fits.emplace_back(Points::zeros(0, width), std::vector<double>{}, penalty);
      for (const int end = output + table.dims; output < end; ++output) {
        const Point row(&weights(0, output), width);
        fit.weights.append(row);
        fit.biases.push_back(means_[width + output] - dot(row, Point(means_).first(width)));
      }
    }
    return fits;
  }

 private:
  int rows_;
  const std::vector<Points>& wanted_;
  /// Only the lower triangle is kept.
  MatrixXd amongStates_;
  MatrixXd withOutputs_;
  std::vector<double> means_;
};

double squaredErrorFrom(int firstRow, const RidgeFit& fit, const Points& states, const Points& wanted) {
  double sum = 0;
  for (int row = firstRow; row < states.size(); ++row) {
    for (int output = 0; output < wanted.dims; ++output) {
      const double error = fit.biases[output] + dot(fit.weights[output], states[row]) - wanted[row][output];
      sum += error * error;
    }
  }
  return sum;
}

}  // namespace

std::vector<RidgeFit> fitRidge(const Points& states, const std::vector<Points>& wanted, const Progress& progress) {
  const std::size_t tables = wanted.size();
  const int firstValidationRow = states.size() - std::max(1, states.size() / 5);
  ScatterMatrix scatter = emptyScatter(states, wanted);
  scatter.addRowsUpTo(firstValidationRow, progress.part(0, 0.5));
  const NormalEquations early(scatter, states.dims, wanted);
  scatter.addRowsUpTo(states.size(), progress.part(0.5, 0.6));
  const NormalEquations all(scatter, states.dims, wanted);
  const double variance = pooledVariance(all.totalVariance(), states.dims);

  std::vector<int> chosen(tables);
  std::vector<double> leastError(tables, std::numeric_limits<double>::infinity());
  for (int index = 0; index < penaltyCount; ++index) {
    const std::vector<RidgeFit> fits = early.solve(penaltyAt(index), variance);
    for (std::size_t table = 0; table < tables; ++table) {
      progress.report(0.6 + 0.3 * index / penaltyCount);
      const double error = squaredErrorFrom(firstValidationRow, fits[table], states, wanted[table]);
      if (error > leastError[table]) continue;
      leastError[table] = error;
      chosen[table] = index;
    }
  }

  std::vector<RidgeFit> result(tables);
  for (int index = 0; index < penaltyCount; ++index) {
    if (!std::ranges::contains(chosen, index)) continue;
    progress.report(0.9 + 0.1 * index / penaltyCount);
    std::vector<RidgeFit> fits = all.solve(penaltyAt(index), variance);
    for (std::size_t table = 0; table < tables; ++table) {
      if (chosen[table] == index) result[table] = std::move(fits[table]);
    }
  }
  return result;
}

}  // namespace shoal::lsm
