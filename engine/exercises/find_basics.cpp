#include <algorithm>
#include <cmath>

#include "engine/exercises/tasks.hpp"
#include "engine/metrics/labels.hpp"
#include "engine/metrics/silhouette.hpp"
#include "engine/metrics/standardise.hpp"

namespace shoal::exercises {

Finding finders::distance(const Problem& problem, Slots slots, Method method) {
  return eachOf(slots, [&](int other) { return measure(problem, method, problem.subject[0], other); });
}

Finding finders::nearest(const Problem& problem, Slots slots, Method method) {
  return leastOf(slots, [&](int other) { return measure(problem, method, problem.subject[0], other); });
}

Finding finders::standardise(const Problem& problem, Slots slots, Method method) {
  Standardisation units = standardisationOf(*problem.points);
  double& scale = units.scales[0];
  const double count = problem.size();
  if (method == Method::notScaled) scale = 1;
  if (method == Method::byVariance) scale *= scale;
  if (method == Method::sampleDeviation) scale *= std::sqrt(count / (count - 1));
  if (method == Method::swapped) scale = -scale;
  const Points standard = units.toStandard(*problem.points);
  return eachOf(slots, [&](int each) { return standard[each][0]; });
}

Finding finders::silhouette(const Problem& problem, Slots slots, Method method) {
  Labels labels = problem.labels;
  const int own = labels[problem.subject[0]];
  if (method == Method::allOtherClusters) {
    for (int& label : labels) label = label == noise ? noise : label == own ? 0 : 1;
  }
  const Silhouette scored = silhouetteOfRows(problem.space(), labels, problem.subject);
  std::array parts{scored.within[0], scored.between[0], scored.values[0]};
  if (method == Method::countsItself) {
    const double size = rowsPerCluster(labels)[own];
    parts[0] *= (size - 1) / size;
    parts[2] = (parts[1] - parts[0]) / std::max(parts[0], parts[1]);
  }
  if (method == Method::swapped) parts[2] = -parts[2];
  return eachOf(slots, [&](int part) { return parts[part]; });
}

}  // namespace shoal::exercises
