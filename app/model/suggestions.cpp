#include "app/model/suggestions.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include <fmt/format.h>

#include "app/model/chosen_ties.hpp"
#include "app/model/job.hpp"
#include "app/model/parameters.hpp"
#include "engine/core/portable_math.hpp"
#include "engine/core/sample.hpp"
#include "engine/metrics/profiles.hpp"
#include "engine/metrics/standardise.hpp"

namespace shoal {
namespace {

constexpr int mostSampledRows = 1000;

/// `sample` stands for `total` points, which lie closer together than its own.
double epsFromSample(const Space& sample, int total, int minPts) {
  const std::vector<int> others = evenlySpacedRows(sample.size(), mostSampledRows);
  if (others.size() < 2) return 1;
  std::vector<double> reaches;
  std::vector<double> distances(others.size());
  for (const int row : evenlySpacedRows(sample.size(), 100)) {
    std::ranges::transform(others, distances.begin(), [&](int other) { return sample.distance(row, other); });
    const auto kth = distances.begin() + std::clamp<std::ptrdiff_t>(minPts, 2, std::ssize(others)) - 1;
    std::ranges::nth_element(distances, kth);
    reaches.push_back(*kth);
  }
  std::ranges::sort(reaches);
  const int dims = sample.points() ? sample.points()->dims : 2;
  const double closer = portable::exp(portable::log(static_cast<double>(others.size()) / total) / dims);
  const double eps = reaches[(reaches.size() - 1) * 9 / 10] * closer;
  return eps > 0 ? tidied(eps, 2) : 0;
}

Points sampleOf(const Dataset& data) {
  return data.points.select(evenlySpacedRows(data.points.size(), mostSampledRows));
}

void suggestEps(const Dataset& data, Settings& settings) {
  Points sample = sampleOf(data);
  if (settings.isOn(parameters::standardise) && !sample.empty()) sample = standardisationOf(sample).toStandard(sample);
  const Space space =
      data.distances ? Space(*data.distances) : Space(sample, settings.choice<Metric>(parameters::metric));
  if (space.metric() == Metric::cosine) space.requireValid();
  settings.set(parameters::eps, epsFromSample(space, data.size(), settings.whole(parameters::minPts)));
}

}  // namespace

double tidied(double value, int digits) { return std::strtod(fmt::format("{:.{}g}", value, digits).c_str(), nullptr); }

double suggestedEps(const Space& space, int minPts) {
  space.requireValid();
  return epsFromSample(space, space.size(), minPts);
}

bool needsStandardising(const Points& points) {
  if (points.empty()) return false;
  std::vector<double> spreads;
  for (const ColumnSummary& column : overallProfile(points).columns) {
    if (column.deviation > 0) spreads.push_back(column.deviation);
  }
  return !spreads.empty() && std::ranges::max(spreads) > 10 * std::ranges::min(spreads);
}

void suitSettingsTo(const Dataset& data, Settings& settings) {
  using namespace parameters;
  for (const Parameter* stale :
       {&handCentres, &handMedoids, &cutBy, &cutHeight, &projection, &xColumn, &yColumn, &metric}) {
    settings.reset(*stale);
  }
  forgetTies(settings);
  if (settings.whole(seeding) == seedingByHand) settings.reset(seeding);

  const auto classes = static_cast<int>(data.classNames.size());
  if (classes >= 2 && classes <= 10) settings.set(k, classes).set(cutK, classes);
  settings.set(k, std::clamp(settings.whole(k), 1, std::max(data.size(), 3)));
  settings.set(minPts, data.size() <= mostNamedPoints ? 3 : data.size() <= 2000 ? 4 : 10);

  // A handful of points is most likely an exercise, whose answer on paper is in the units given.
  settings.set(standardise, data.size() > mostNamedPoints && needsStandardising(sampleOf(data)));
  suggestEps(data, settings);
}

void keepEpsInScale(const Dataset& data, const Settings& before, Settings& after) {
  const auto scaleOf = [](const Settings& settings) {
    return std::pair(settings.isOn(parameters::standardise),
                     settings.choice<Metric>(parameters::metric) == Metric::cosine);
  };
  // If the new distance is undefined for this data, the run will say so.
  if (scaleOf(before) != scaleOf(after)) failureOf([&] { suggestEps(data, after); });
}

}  // namespace shoal
