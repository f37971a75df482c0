#include "app/model/kmeans/surveys.hpp"

#include "app/model/job_codec.hpp"
#include "app/model/scores.hpp"
#include "engine/kmeans/assignment.hpp"

namespace shoal {

std::vector<Optimum> RestartsRequest::run(const Progress& progress) const {
  std::vector<Optimum> optima;
  for (const Restart& restart : kmeansRestarts(input.coordinates("k-means"), options, count, progress).ranked) {
    if (restart.optimum == std::ssize(optima)) optima.push_back({restart});
    ++optima[restart.optimum].starts;
  }
  return optima;
}

ElbowRequest::Result ElbowRequest::run(const Progress& progress) const {
  const Points& points = input.coordinates("k-means");
  Result result{elbow(points, options, progress.part(0, 0.6))};
  const double share = 0.4 / static_cast<double>(result.points.size());
  for (const ElbowPoint& point : result.points) {
    const double done = 0.6 + share * static_cast<double>(result.silhouettes.size());
    const Labels labels = nearestCentres(points, point.centres);
    result.silhouettes.push_back(
        hasSilhouette(labels) ? sampledSilhouette(points, labels, 2e7, progress.part(done, done + share)).scores.mean
                              : NAN);
  }
  return result;
}

template struct JobCodec<RestartsRequest>;
template struct JobCodec<ElbowRequest>;

}  // namespace shoal
