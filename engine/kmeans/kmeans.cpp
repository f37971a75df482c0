#include "engine/kmeans/kmeans.hpp"

#include <utility>

#include "engine/kmeans/lloyd.hpp"
#include "engine/kmeans/start.hpp"

namespace shoal {

KmeansStart kmeansStart(const Points& points, const KmeansOptions& options, const Progress& progress) {
  requireValid(points, options, progress.part(0, 0.1));
  return chooseStart(points, options, progress.part(0.1, 1));
}

KmeansTrace kmeans(const Points& points, const KmeansOptions& options, const Progress& progress) {
  KmeansStart start = kmeansStart(points, options, progress.part(0, 0.2));
  return Lloyd(points, progress.part(0.2, 0.4)).run(std::move(start), options.maxRounds, progress.part(0.4, 1));
}

}  // namespace shoal
