#include "engine/lsm/readout/ridge.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <numbers>

#include <Eigen/Cholesky>
#include <Eigen/Core>

#include "engine/core/portable_math.hpp"
#include "engine/lsm/readout/readout.hpp"

namespace shoal::lsm {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;

/// Powers of 10. The smallest let a readout use the faint traces of spikes long past, as plain least squares does.
constexpr std::array<double, 19> penaltyPowers{-10, -9,   -8, -7,   -6, -5.5, -5, -4.5, -4, -3.5,
                                               -3,  -2.5, -2, -1.5, -1, -0.5, 0,  0.5,  1};
constexpr int penaltyCount = penaltyPowers.size();

double penaltyAt(int index) { return portable::exp(penaltyPowers[index] * std::numbers::ln10); }

/// Sums over rows of the products of [state, wanted outputs, 1], which are all that least squares needs.
/// States are shifted to near their mean first, so that centring cancels nothing.
class NormalEquations {
 public:
  NormalEquations(const Points& states, const std::vector<Points>& wanted)
      : states_(states), wanted_(wanted), moments_(momentsOf(states)), width_(states.dims) {
    for (const Points& table : wanted) outputs_ += table.dims;
    sums_.setZero(width_ + outputs_ + 1, width_ + outputs_ + 1);
  }

  void addRowsUpTo(int end, const Progress& progress) {
    constexpr int blockRows = 64;
    MatrixXd block;
    for (const int begin = rows_; rows_ < end; rows_ += static_cast<int>(block.cols())) {
      progress.report(static_cast<double>(rows_ - begin) / (end - begin));
      block.resize(sums_.rows(), std::min(blockRows, end - rows_));
      for (int index = 0; index < block.cols(); ++index) {
        double* cell =
            std::ranges::transform(states_[rows_ + index], moments_.means, &block(0, index), std::minus{}).out;
        for (const Points& table : wanted_) cell = std::ranges::copy(table[rows_ + index], cell).out;
        *cell = 1;
      }
      sums_.selfadjointView<Eigen::Lower>().rankUpdate(block);
    }
  }

  /// The fit of every table to the rows so far.
  std::vector<RidgeFit> solve(double penalty) const {
    const VectorXd means = sums_.bottomRows<1>().transpose() / rows_;
    const auto centred = [&](int row, int column) { return sums_(row, column) - rows_ * means[row] * means[column]; };
    MatrixXd scatter(width_, width_), weights(width_, outputs_);
    for (int column = 0; column < width_; ++column) {
      for (int row = column; row < width_; ++row) scatter(row, column) = centred(row, column);
      scatter(column, column) += penalty * rows_ * moments_.pooledVariance;
      for (int output = 0; output < outputs_; ++output) weights(column, output) = centred(width_ + output, column);
    }
    Eigen::LLT<Eigen::Ref<MatrixXd>>(scatter).solveInPlace(weights);

    std::vector<double> centre = moments_.means;
    for (int column = 0; column < width_; ++column) centre[column] += means[column];
    std::vector<RidgeFit> fits;
    int output = 0;
    for (const Points& table : wanted_) {
      RidgeFit& fit = fits.emplace_back(Points::zeros(0, width_), std::vector<double>{}, penalty);
      for (const int end = output + table.dims; output < end; ++output) {
        const Point row(&weights(0, output), width_);
        fit.weights.append(row);
        fit.biases.push_back(means[width_ + output] - dot(row, centre));
      }
    }
    return fits;
  }

 private:
  const Points& states_;
  const std::vector<Points>& wanted_;
  Moments moments_;
  int width_;
  int outputs_ = 0;
  int rows_ = 0;
  /// Only the lower triangle is kept.
  MatrixXd sums_;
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
  NormalEquations equations(states, wanted);
  equations.addRowsUpTo(firstValidationRow, progress.part(0, 0.5));

  std::vector<int> chosen(tables);
  std::vector<double> leastError(tables, std::numeric_limits<double>::infinity());
  for (int index = 0; index < penaltyCount; ++index) {
    const std::vector<RidgeFit> fits = equations.solve(penaltyAt(index));
    for (std::size_t table = 0; table < tables; ++table) {
      progress.report(0.5 + 0.3 * index / penaltyCount);
      const double error = squaredErrorFrom(firstValidationRow, fits[table], states, wanted[table]);
      if (error > leastError[table]) continue;
      leastError[table] = error;
      chosen[table] = index;
    }
  }

  equations.addRowsUpTo(states.size(), progress.part(0.8, 0.9));
  std::vector<RidgeFit> result(tables);
  for (int index = 0; index < penaltyCount; ++index) {
    if (!std::ranges::contains(chosen, index)) continue;
    progress.report(0.9 + 0.1 * index / penaltyCount);
    std::vector<RidgeFit> fits = equations.solve(penaltyAt(index));
    for (std::size_t table = 0; table < tables; ++table) {
      if (chosen[table] == index) result[table] = std::move(fits[table]);
    }
  }
  return result;
}

}  // namespace shoal::lsm
