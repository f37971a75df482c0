#include "engine/metrics/profiles.hpp"

#include <cmath>

#include "engine/metrics/labels.hpp"

namespace shoal {

std::vector<Profile> clusterProfiles(const Points& points, const Labels& labels, const Progress& progress) {
  requireFinite(points);
  requireLabels(labels, points.size());
  std::vector<Profile> profiles(clusterCount(labels));
  const int rowCount = points.size();
  const int rowsPerReport = 1 + 200'000 / points.dims;
  const auto forEachValue = [&](const Progress& pass, auto visit) {
    for (int row = 0; row < rowCount; ++row) {
      if (row % rowsPerReport == 0) pass.report(static_cast<double>(row) / rowCount);
      if (labels[row] == noise) continue;
      ColumnSummary* column = profiles[labels[row]].columns.data();
      for (const double value : points[row]) visit(*column++, value);
    }
  };
  const auto forEachColumn = [&](auto visit) {
    for (Profile& profile : profiles) {
      for (ColumnSummary& column : profile.columns) visit(column, profile.size);
    }
  };

  const std::vector<int> sizes = rowsPerCluster(labels);
  for (std::size_t cluster = 0; cluster < sizes.size(); ++cluster) {
    profiles[cluster].size = sizes[cluster];
    if (sizes[cluster] > 0) profiles[cluster].columns.assign(points.dims, {.min = INFINITY, .max = -INFINITY});
  }
  forEachValue(progress.part(0, 0.3), [](ColumnSummary& column, double value) {
    if (value < column.min) column.min = value;
    if (value > column.max) column.max = value;
  });

  // Summing from the minimum loses nothing to a large offset, and gives a constant column its exact mean.
  forEachValue(progress.part(0.3, 0.6), [](ColumnSummary& column, double value) { column.mean += value - column.min; });
  forEachColumn([](ColumnSummary& column, int size) { column.mean = column.min + column.mean / size; });

  // Measured in ranges, tiny differences do not vanish when squared.
  forEachValue(progress.part(0.6, 1), [](ColumnSummary& column, double value) {
    const double difference = column.max > column.min ? (value - column.mean) / (column.max - column.min) : 0;
    column.deviation += difference * difference;
  });
  forEachColumn([](ColumnSummary& column, int size) {
    column.deviation = (column.max - column.min) * std::sqrt(column.deviation / size);
  });
  return profiles;
}

Profile overallProfile(const Points& points, const Progress& progress) {
  return points.empty() ? Profile{} : clusterProfiles(points, Labels(points.size(), 0), progress).front();
}

}  // namespace shoal
