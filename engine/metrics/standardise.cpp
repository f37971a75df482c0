#include "engine/metrics/standardise.hpp"

#include "engine/metrics/profiles.hpp"

namespace shoal {

Points Standardisation::toStandard(Points original) const {
  for (int row = 0, count = original.size(); row < count; ++row) {
    const std::span<double> point = original[row];
    for (int column = 0; column < original.dims; ++column)
      point[column] = (point[column] - means[column]) / scales[column];
  }
  return original;
}

Points Standardisation::toOriginal(Points standard) const {
  for (int row = 0, count = standard.size(); row < count; ++row) {
    const std::span<double> point = standard[row];
    for (int column = 0; column < standard.dims; ++column)
      point[column] = point[column] * scales[column] + means[column];
  }
  return standard;
}

Standardisation standardisationOf(const Points& points, const Progress& progress) {
  Standardisation units{std::vector(points.dims, 0.0), std::vector(points.dims, 1.0)};
  const Profile profile = overallProfile(points, progress);
  for (std::size_t column = 0; column < profile.columns.size(); ++column) {
    units.means[column] = profile.columns[column].mean;
    if (profile.columns[column].deviation > 0) units.scales[column] = profile.columns[column].deviation;
  }
  return units;
}

}  // namespace shoal
