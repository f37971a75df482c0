#include "engine/kmeans/mixture.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numbers>
#include <utility>

#include "engine/core/error.hpp"
#include "engine/core/pacer.hpp"
#include "engine/core/portable_math.hpp"
#include "engine/kmeans/assignment.hpp"
#include "engine/kmeans/lloyd.hpp"

namespace shoal {
namespace {

/// Points are taken a strip at a time, column by column, so that the inner loops compile to SIMD.
constexpr int stripLength = 64;
using Strip = std::array<double, stripLength>;

/// The last point pads a short strip.
void loadStrips(const Points& points, int first, int size, std::vector<Strip>& columns) {
  for (int index = 0; index < stripLength; ++index) {
    const Point point = points[first + std::min(index, size - 1)];
    for (int column = 0; column < points.dims; ++column) columns[column][index] = point[column];
  }
}

double dot(const Strip& a, const Strip& b) {
  std::array<double, 8> sums{};
  for (int first = 0; first < stripLength; first += 8) {
    for (int lane = 0; lane < 8; ++lane) sums[lane] += a[first + lane] * b[first + lane];
  }
  return ((sums[0] + sums[2]) + (sums[4] + sums[6])) + ((sums[1] + sums[3]) + (sums[5] + sums[7]));
}

/// A Gaussian's density, through the Cholesky factor L of its covariance.
class Density {
 public:
  explicit Density(const Gaussian& gaussian)
      : mean_(gaussian.mean), factor_{gaussian.covariance, static_cast<int>(mean_.size())} {
    for (int row = 0; row < factor_.dims; ++row) {
      for (int column = 0; column <= row; ++column) {
        const double entry = factor_[row][column];
        double rest = entry;
        for (int earlier = 0; earlier < column; ++earlier) rest -= factor_[row][earlier] * factor_[column][earlier];
        // Where columns repeat each other, rounding can eat more than the ridge added.
        factor_[row][column] = column < row ? rest / factor_[column][column] : std::sqrt(std::max(rest, 1e-13 * entry));
      }
      logPeak_ -= portable::log(std::sqrt(2 * std::numbers::pi) * factor_[row][row]);
    }
  }

  /// Solves L z = x - mean, in `whitened`. The density falls with the squared length of z.
  Strip logAt(const std::vector<Strip>& columns, std::vector<Strip>& whitened) const {
    Strip result{};
    for (int row = 0; row < factor_.dims; ++row) {
      Strip rest;
      for (int index = 0; index < stripLength; ++index) rest[index] = columns[row][index] - mean_[row];
      for (int column = 0; column < row; ++column) {
        const double entry = factor_[row][column];
        for (int index = 0; index < stripLength; ++index) rest[index] -= entry * whitened[column][index];
      }
      const double scale = 1 / factor_[row][row];
      for (int index = 0; index < stripLength; ++index) {
        rest[index] *= scale;
        result[index] += rest[index] * rest[index];
      }
      whitened[row] = rest;
    }
    // The cap turns an overflow, or the NaN that it leads to, into "very far".
    for (double& value : result) value = logPeak_ - (value < 1e290 ? value : 1e290) / 2;
    return result;
  }

 private:
  std::vector<double> mean_;
  Points factor_;
  double logPeak_ = 0;
};

/// Turns the log of weight x density into responsibilities, and returns the log of the mixture's density.
double normalise(std::vector<Strip>& shares, int index) {
  double most = shares[0][index];
  for (const Strip& share : shares) most = std::max(most, share[index]);
  double total = 0;
  for (Strip& share : shares) {
    // Below this, a share is lost in the rounding of the total.
    constexpr double negligible = -40;
    const double gap = share[index] - most;
    total += share[index] = gap == 0 ? 1 : (gap < negligible ? 0 : portable::exp(gap));
  }
  const double scale = 1 / total;
  for (Strip& share : shares) share[index] *= scale;
  return most + portable::log(total);
}

/// The E step. Calls `use(first row, rows, columns, responsibilities)` for each strip, and returns the log-likelihood.
template <class Use>
double expect(const Points& points, const Mixture& mixture, const Progress& progress, Use use) {
  const int count = points.size();
  const int k = static_cast<int>(mixture.components.size());
  std::vector<Density> densities;
  std::vector<double> logWeights;
  for (const Gaussian& component : mixture.components) {
    progress.report(0);
    densities.emplace_back(component);
    logWeights.push_back(portable::log(component.weight));
  }

  std::vector<Strip> columns(points.dims);
  std::vector<Strip> whitened(points.dims);
  std::vector<Strip> shares(k);
  double logLikelihood = 0;
  Pacer pacer(progress);
  for (int first = 0; first < count; first += stripLength) {
    const int size = std::min(stripLength, count - first);
    loadStrips(points, first, size, columns);
    for (int component = 0; component < k; ++component) {
      shares[component] = densities[component].logAt(columns, whitened);
      for (double& share : shares[component]) share += logWeights[component];
      std::fill(shares[component].begin() + size, shares[component].end(), 0);
      pacer.advance(stripLength * (points.dims * points.dims / 2 + 10), first, count);
    }
    for (int index = 0; index < size; ++index) logLikelihood += normalise(shares, index);
    use(first, size, columns, shares);
  }
  return logLikelihood;
}

/// The M step for one component: a weighted mean and scatter, merged strip by strip with Chan's formula.
class Moments {
 public:
  explicit Moments(int dims) : mean_(dims), shift_(dims), scatter_(Points::zeros(dims, dims)) {}

  void add(const std::vector<Strip>& columns, const Strip& weights, std::vector<Strip>& centred) {
    Strip ones;
    ones.fill(1);
    const double weight = dot(weights, ones);
    if (weight == 0) return;
    const double share = weight / (weight_ + weight);
    for (int row = 0; row < scatter_.dims; ++row) {
      const double mean = dot(weights, columns[row]) / weight;
      shift_[row] = mean - mean_[row];
      mean_[row] += shift_[row] * share;
      Strip weighted;
      for (int index = 0; index < stripLength; ++index) {
        centred[row][index] = columns[row][index] - mean;
        weighted[index] = weights[index] * centred[row][index];
      }
      for (int column = 0; column <= row; ++column) {
        scatter_[row][column] += dot(weighted, centred[column]) + weight_ * share * shift_[row] * shift_[column];
      }
    }
    weight_ += weight;
  }

  Gaussian fit(Gaussian previous, int count, double ridge) const {
    previous.weight = weight_ / count;
    if (weight_ == 0) return previous;
    const int dims = scatter_.dims;
    previous.mean = mean_;
    for (int row = 0; row < dims; ++row) {
      for (int column = 0; column < dims; ++column) {
        previous.covariance[row * dims + column] =
            scatter_[std::max(row, column)][std::min(row, column)] / weight_ + (row == column ? ridge : 0);
      }
    }
    return previous;
  }

 private:
  double weight_ = 0;
  std::vector<double> mean_;
  std::vector<double> shift_;
  Points scatter_;
};

/// A millionth of the least variance of a column that varies, so that it means the same in any units.
double ridgeFor(const Points& points) {
  const int count = points.size();
  const Points mean = movedToMeans(points, Labels(count), Points::zeros(1, points.dims));
  std::vector<double> variances(points.dims);
  for (int row = 0; row < count; ++row) {
    for (int column = 0; column < points.dims; ++column) {
      const double difference = points[row][column] - mean.values[column];
      variances[column] += difference * difference / count;
    }
  }
  std::erase(variances, 0);
  return std::max(1e-6 * (variances.empty() ? 1 : std::ranges::min(variances)), 1e-290);
}

/// Round Gaussians at the centres, as wide as the points are spread around them.
Mixture roundMixture(const Points& points, const Points& centres, double ridge, const Progress& progress) {
  const double variance =
      squaredError(points, nearestCentres(points, centres, progress), centres) / points.values.size();
  Points covariance = Points::zeros(points.dims, points.dims);
  for (int column = 0; column < points.dims; ++column) covariance[column][column] = variance + ridge;
  Mixture mixture;
  for (int centre = 0; centre < centres.size(); ++centre) {
    mixture.components.push_back(
        {1.0 / centres.size(), {centres[centre].begin(), centres[centre].end()}, covariance.values});
  }
  return mixture;
}

void requireMixtureOptions(const MixtureOptions& options, int dims) {
  if (dims > mostMixtureColumns) {
    refuse("A Gaussian mixture takes at most {} columns, but there are {}.", mostMixtureColumns, dims);
  }
  if (options.maxIterations < 1) refuse("maxIterations must be at least 1, but it is {}.", options.maxIterations);
  if (!(options.tolerance >= 0)) refuse("tolerance must be at least 0, but it is {}.", options.tolerance);
  // The trace keeps every covariance.
  if ((options.maxIterations + 1.0) * options.start.k * (dims * dims + 16) > 6e7) {
    refuse("{} iterations of {} Gaussians in {} columns are too many to keep. Lower one of the three.",
           options.maxIterations, options.start.k, dims);
  }
}

void labelByResponsibility(const std::vector<Strip>& shares, std::span<int> labels) {
  for (std::size_t index = 0; index < labels.size(); ++index) {
    const auto most = std::ranges::max_element(shares, {}, [index](const Strip& share) { return share[index]; });
    labels[index] = static_cast<int>(most - shares.begin());
  }
}

}  // namespace

MixtureTrace gaussianMixture(const Points& points, const MixtureOptions& options, const Progress& progress) {
  requireMixtureOptions(options, points.dims);
  MixtureTrace trace{.start = kmeansStart(points, options.start, progress.part(0, 0)),
                     .ridge = ridgeFor(points),
                     .labels = Labels(points.size())};
  Mixture mixture = roundMixture(points, trace.start.centres, trace.ridge, progress.part(0, 0));
  std::vector<Strip> centred(points.dims);

  for (int iteration = 0;; ++iteration) {
    std::vector<Moments> moments(options.start.k, Moments(points.dims));
    const auto gather = [&](int first, int size, const std::vector<Strip>& columns, const std::vector<Strip>& shares) {
      for (std::size_t index = 0; index < moments.size(); ++index) moments[index].add(columns, shares[index], centred);
      labelByResponsibility(shares, std::span(trace.labels).subspan(first, size));
    };
    mixture.logLikelihood = expect(
        points, mixture, progress.part(progressAfterRounds(iteration), progressAfterRounds(iteration + 1)), gather);
    trace.converged = iteration > 0 && std::abs(mixture.logLikelihood - trace.mixtures.back().logLikelihood) <
                                           options.tolerance * points.size();
    trace.mixtures.push_back(mixture);
    if (trace.converged || iteration == options.maxIterations) return trace;

    for (std::size_t index = 0; index < moments.size(); ++index) {
      mixture.components[index] = moments[index].fit(std::move(mixture.components[index]), points.size(), trace.ridge);
    }
  }
}

Points responsibilities(const Points& points, const Mixture& mixture, const Progress& progress) {
  Points table = Points::zeros(points.size(), static_cast<int>(mixture.components.size()));
  expect(points, mixture, progress, [&](int first, int size, const auto&, const std::vector<Strip>& shares) {
    for (int index = 0; index < size; ++index) {
      std::ranges::transform(shares, table[first + index].begin(),
                             [index](const Strip& share) { return share[index]; });
    }
  });
  return table;
}

std::vector<double> logDensities(Point point, const Mixture& mixture) {
  std::vector<Strip> columns(point.size());
  std::vector<Strip> whitened(point.size());
  for (std::size_t column = 0; column < point.size(); ++column) columns[column].fill(point[column]);
  std::vector<double> logs(mixture.components.size());
  std::ranges::transform(mixture.components, logs.begin(),
                         [&](const Gaussian& component) { return Density(component).logAt(columns, whitened)[0]; });
  return logs;
}

}  // namespace shoal
