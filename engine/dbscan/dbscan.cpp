#include "engine/dbscan/dbscan.hpp"

#include <algorithm>
#include <cmath>

#include "engine/core/error.hpp"
#include "engine/core/pacer.hpp"
#include "engine/dbscan/neighbourhoods.hpp"

namespace shoal {
namespace {

/// Breadth-first search from a core point. The unexamined end of `trace.examined` is the queue.
void growCluster(int firstCore, Neighbourhoods& neighbourhoods, DbscanTrace& trace, Pacer& pacer) {
  const int cluster = static_cast<int>(trace.clusters.size());
  const int begin = trace.steps();
  std::vector<int>& queue = trace.examined;
  queue.push_back(firstCore);
  for (int step = begin; step < trace.steps(); ++step) {
    const int row = queue[step];
    trace.labels[row] = cluster;
    if (trace.core[row]) {
      const int waiting = trace.steps();
      const int work = neighbourhoods.claimAround(row, queue);
      // The first core point is its own unclaimed neighbour.
      if (step == begin) queue.erase(std::find(queue.begin() + waiting, queue.end(), row));
      if (trace.steps() > waiting + 1) std::sort(queue.begin() + waiting, queue.end());
      pacer.advance(work, step, 2.0 * trace.labels.size());
    }
    trace.queueEnd.push_back(trace.steps());
  }
  trace.clusters.push_back({begin, trace.steps()});
}

}  // namespace

DbscanTrace dbscan(const Space& space, const DbscanOptions& options, const Progress& progress) {
  if (!(options.eps >= 0) || std::isinf(options.eps)) {
    refuse("eps must be a finite distance of at least 0, but it is {}.", options.eps);
  }
  if (options.minPts < 1) refuse("minPts must be at least 1, but it is {}.", options.minPts);
  space.requireValid();
  const int count = space.size();
  if (count == 0) return {};

  const auto neighbourhoods = neighbourhoodsIn(space, options.reach(), progress.part(0, 0.15));
  DbscanTrace trace{.labels = Labels(count, noise),
                    .core = neighbourhoods->crowdedRows(options.minPts, progress.part(0.15, 0.45))};
  const auto mostSteps = count + std::ranges::count(trace.core, 0);
  trace.examined.reserve(mostSteps + 1);
  trace.queueEnd.reserve(mostSteps);

  const Progress growing = progress.part(0.45, 1);
  Pacer pacer(growing);
  for (int row = 0; row < count; ++row) {
    if (trace.labels[row] != noise) continue;
    if (trace.core[row]) {
      growCluster(row, *neighbourhoods, trace, pacer);
    } else {
      trace.examined.push_back(row);
      trace.queueEnd.push_back(trace.steps());
    }
  }
  return trace;
}

}  // namespace shoal
