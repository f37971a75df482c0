#include "engine/hierarchy/dendrogram.hpp"

#include <algorithm>

namespace shoal {

Dendrogram layOut(const Tree& tree) {
  if (tree.leaves == 0) return {};
  Dendrogram layout{std::vector<int>(tree.leaves), std::vector<NodePlace>(tree.nodeCount())};
  auto& places = layout.places;

  // Parents follow their children in the list, so ranges go down it backwards and positions come up it forwards.
  places[tree.root()].end = tree.leaves;
  for (int node = tree.root(); node >= tree.leaves; --node) {
    const Merge& merge = tree.mergeOf(node);
    const int middle = places[node].begin + tree.sizeOf(merge.left);
    places[merge.left] = {.begin = places[node].begin, .end = middle, .parent = node};
    places[merge.right] = {.begin = middle, .end = places[node].end, .parent = node};
  }
  for (int row = 0; row < tree.leaves; ++row) {
    places[row].position = places[row].begin;
    layout.leafOrder[places[row].begin] = row;
  }
  for (int node = tree.leaves; node < tree.nodeCount(); ++node) {
    const Merge& merge = tree.mergeOf(node);
    places[node].position = (places[merge.left].position + places[merge.right].position) / 2;
    places[node].highest = std::max({merge.height, places[merge.left].highest, places[merge.right].highest});
  }
  return layout;
}

}  // namespace shoal
