#pragma once

#include <vector>

#include "engine/kmeans/kmeans.hpp"

/// A mixture of Gaussians with full covariances, fitted by expectation-maximisation: k-means with soft labels.
namespace shoal {

inline constexpr int mostMixtureColumns = 256;

struct MixtureOptions {
  /// The means start where this k-means would start. `start.maxRounds` is not used.
  KmeansOptions start;
  int maxIterations = 200;
  /// It stops when an iteration changes the log-likelihood by less than this for each point.
  double tolerance = 1e-4;

  bool operator==(const MixtureOptions&) const = default;
};

struct Gaussian {
  double weight = 0;
  std::vector<double> mean;
  /// dims x dims, row after row. Always positive definite.
  std::vector<double> covariance;
};

struct Mixture {
  /// One that is responsible for no point has weight 0 and keeps its mean and covariance.
  std::vector<Gaussian> components;
  /// Of all the points together.
  double logLikelihood = 0;
};

struct MixtureTrace {
  KmeansStart start;
  /// The first has the starting centres, equal weights and one round covariance. Iteration i takes its
  /// responsibilities from `mixtures[i]` (the E step) and fits `mixtures[i + 1]` to them (the M step).
  std::vector<Mixture> mixtures;
  /// Added to the diagonal of every fitted covariance, so that none collapses.
  double ridge = 0;
  /// The most responsible component of the last mixture.
  Labels labels;
  bool converged = false;

  int iterations() const { return static_cast<int>(mixtures.size()) - 1; }
};

MixtureTrace gaussianMixture(const Points& points, const MixtureOptions& options, const Progress& progress = {});

/// A row for each point and a column for each component: the chance that the point came from it. Rows add up to 1.
Points responsibilities(const Points& points, const Mixture& mixture, const Progress& progress = {});

/// The log of each component's density at a point, before weighting.
std::vector<double> logDensities(Point point, const Mixture& mixture);

}  // namespace shoal
