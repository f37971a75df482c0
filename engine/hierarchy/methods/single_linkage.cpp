#include <algorithm>

#include "engine/core/up_to.hpp"
#include "engine/hierarchy/comparison.hpp"
#include "engine/hierarchy/limits.hpp"
#include "engine/hierarchy/methods/duplicates.hpp"
#include "engine/hierarchy/methods/linkages.hpp"
#include "engine/hierarchy/methods/pair_pacer.hpp"
#include "engine/hierarchy/methods/spanning_tree.hpp"

namespace shoal::hierarchy {
namespace {

std::vector<Join> spanDistinct(const Points& points, Metric metric, const Progress& progress) {
  constexpr int fewestWorthIndexing = 500;
  if (points.size() < fewestWorthIndexing) return spanByPrim({points, metric}, progress);
  double reached = 0;
  const Progress attempt([&](double fraction) { progress.report(reached = fraction); });
  if (auto edges = spanByBoruvka(points, metric, attempt)) return std::move(*edges);
  return spanByPrim({points, metric}, progress.part(reached, 1));
}

std::vector<Join> spanPoints(const Points& points, Metric metric, const Progress& progress) {
  const auto [distinct, repeats] = findDuplicates(points, upTo(points.size()), progress.part(0, 0));
  std::vector<Join> edges = spanDistinct(points.select(distinct), metric, progress);
  for (Join& edge : edges) edge = {distinct[edge.a], distinct[edge.b], edge.height};
  for (const auto [a, b] : repeats) edges.push_back({a, b, 0});
  return edges;
}

std::vector<Join> spanningTree(const Space& space, const Progress& progress) {
  if (space.table()) return spanByPrim(space, progress);
  if (space.metric() != Metric::cosine) return spanPoints(*space.points(), space.metric(), progress);
  // Cosine distance grows with the Euclidean distance between directions, so the two have the same spanning tree.
  const Points unit = directions(*space.points());
  std::vector<Join> edges = spanPoints(unit, Metric::euclidean, progress);
  for (Join& edge : edges) edge.height = squaredDistance(unit[edge.a], unit[edge.b]) / 2;
  return edges;
}

/// Where a given merge is the one that the sorted edges would make next, that edge is its nearest pair.
std::vector<const Join*> matchToEdges(const Space& space, std::span<const RowPair> merges,
                                      std::span<const Join> edges) {
  DisjointSets sets(space.size());
  std::vector<double> sizes(space.size(), 1);
  std::vector<const Join*> matches;
  double pairsToMeasure = 0;
  auto next = edges.begin();
  for (const auto [a, b] : merges) {
    while (sets.find(next->a) == sets.find(next->b)) ++next;
    sets.unite(a, b);
    matches.push_back(sets.find(next->a) == sets.find(next->b) ? &*next : nullptr);
    if (!matches.back()) pairsToMeasure += sizes[a] * sizes[b];
    sizes[a] += sizes[b];
  }
  requireBearable(workOfPairs(space, pairsToMeasure), "Starting single linkage from these clusters");
  return matches;
}

void joinAtNearestPairs(const Space& space, std::span<const RowPair> merges, std::span<const Join> edges,
                        Forest& forest, const Progress& progress) {
  const std::vector<const Join*> matches = matchToEdges(space, merges, edges);
  std::vector<std::vector<int>> rowsOf(space.size());
  for (int row = 0; row < space.size(); ++row) rowsOf[row] = {row};
  PairPacer pacer(progress, space, static_cast<double>(merges.size()));
  for (int step = 0; step < std::ssize(merges); ++step) {
    std::vector<int>& larger = rowsOf[merges[step].a];
    std::vector<int> smaller = std::move(rowsOf[merges[step].b]);
    if (larger.size() < smaller.size()) std::swap(larger, smaller);
    if (matches[step]) {
      forest.join(*matches[step]);
    } else {
      const double done = step / static_cast<double>(merges.size());
      const PairComparison gap = comparePairs(space, smaller, larger, progress.part(done, done));
      forest.join({gap.nearest.a, gap.nearest.b, gap.single});
      pacer.advance(0, gap.pairCount);
    }
    larger.insert(larger.end(), smaller.begin(), smaller.end());
    pacer.advance(1, 100);
  }
}

}  // namespace

Tree singleLinkage(const Space& space, std::span<const RowPair> first, const Progress& progress) {
  std::vector<Join> edges = spanningTree(space, progress.part(0, 0.8));
  sortByHeight(edges, progress.part(0.8, 0.9));
  Forest forest(space.size(), Forest::Edges::kept);
  if (!first.empty()) joinAtNearestPairs(space, first, edges, forest, progress.part(0.9, 0.95));
  // Whatever the clusters are, the spanning tree holds a closest link between two of them.
  forest.joinAll(edges, progress.part(0.95, 1));
  return std::move(forest).tree();
}

}  // namespace shoal::hierarchy
