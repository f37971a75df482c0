#include <algorithm>

#include "engine/hierarchy/comparison.hpp"
#include "engine/hierarchy/methods/linkages.hpp"
#include "engine/hierarchy/methods/spanning_tree.hpp"

namespace shoal::hierarchy {
namespace {

void joinAtNearestPairs(const Space& space, std::span<const RowPair> pairs, Forest& forest, const Progress& progress) {
  if (pairs.empty()) return;
  std::vector<std::vector<int>> rowsOf(space.size());
  for (int row = 0; row < space.size(); ++row) rowsOf[row] = {row};
  for (const auto [a, b] : pairs) {
    if (rowsOf[a].size() < rowsOf[b].size()) std::swap(rowsOf[a], rowsOf[b]);
    const PairComparison gap = comparePairs(space, rowsOf[b], rowsOf[a], progress.part(0, 0));
    forest.join({gap.nearest.a, gap.nearest.b, gap.single});
    rowsOf[a].insert(rowsOf[a].end(), rowsOf[b].begin(), rowsOf[b].end());
    rowsOf[b] = std::vector<int>();
  }
}

}  // namespace

Tree singleLinkage(const Space& space, std::span<const RowPair> first, const Progress& progress) {
  Forest forest(space.size(), Forest::Edges::kept);
  joinAtNearestPairs(space, first, forest, progress);
  // Whatever the clusters are, the shortest link between two of them can be found in the spanning tree.
  std::vector<Join> edges = spanningTree(space, progress);
  sortByHeight(edges);
  for (const Join& edge : edges) forest.join(edge);
  return std::move(forest).tree();
}

}  // namespace shoal::hierarchy
