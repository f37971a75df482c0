#include "engine/dbscan/explain.hpp"

#include <algorithm>
#include <utility>

#include "engine/core/pacer.hpp"
#include "engine/dbscan/neighbourhoods.hpp"

namespace shoal {

std::vector<int> neighboursOf(const Space& space, const DbscanOptions& options, int row) {
  std::vector<int> neighbours;
  const int count = space.size();
  for (int other = 0; other < count; ++other) {
    if (space.distance(row, other) <= options.reach()) neighbours.push_back(other);
  }
  return neighbours;
}

std::vector<SharedBorder> sharedBorders(const Space& space, const DbscanOptions& options, const DbscanTrace& trace,
                                        const Progress& progress) {
  std::vector<SharedBorder> shared;
  if (trace.clusters.size() < 2) return shared;
  const auto neighbourhoods = neighbourhoodsIn(space, options.reach(), progress.part(0, 0.5));
  const Progress searching = progress.part(0.5, 1);
  Pacer pacer(searching);
  std::vector<int> neighbours;
  const int count = space.size();
  for (int row = 0; row < count; ++row) {
    if (trace.core[row] || trace.labels[row] == noise) continue;
    neighbours.clear();
    pacer.advance(neighbourhoods->findUnclaimed(row, neighbours), row, count);
    std::vector<int> clusters{trace.labels[row]};
    for (const int other : neighbours) {
      if (trace.core[other] && !std::ranges::contains(clusters, trace.labels[other])) {
        clusters.push_back(trace.labels[other]);
      }
    }
    std::ranges::sort(clusters);
    if (clusters.size() > 1) shared.push_back({row, std::move(clusters)});
  }
  return shared;
}

std::vector<int> coreChain(const Space& space, const DbscanOptions& options, const DbscanTrace& trace, int from, int to,
                           const Progress& progress) {
  const int cluster = trace.labels[from];
  if (cluster == noise || cluster != trace.labels[to]) return {};
  if (from == to) return {from};
  const auto isLink = [&](int row) { return trace.core[row] && trace.labels[row] == cluster; };

  // Breadth first from the far end, so that following the search back reads from the near one.
  const auto neighbourhoods = neighbourhoodsIn(space, options.reach(), progress.part(0, 0.3));
  const Progress searching = progress.part(0.3, 1);
  Pacer pacer(searching);
  std::vector<int> next(space.size(), -1);
  std::vector<int> queue = trace.core[to] ? std::vector{to} : neighboursOf(space, options, to);
  std::erase_if(queue, [&](int row) { return !isLink(row); });
  next[to] = to;
  for (const int row : queue) next[row] = to;
  std::vector<int> found;
  for (std::size_t front = 0; front < queue.size() && next[from] < 0; ++front) {
    found.clear();
    pacer.advance(neighbourhoods->claimAround(queue[front], found), front, next.size());
    std::ranges::sort(found);
    for (const int row : found) {
      if (next[row] >= 0) continue;
      next[row] = queue[front];
      if (isLink(row)) queue.push_back(row);
    }
  }
  // Only a table whose two halves round differently at eps can leave a member out of reach.
  if (next[from] < 0) return {};

  std::vector<int> chain{from};
  while (chain.back() != to) chain.push_back(next[chain.back()]);
  return chain;
}

}  // namespace shoal
