#include <limits>

#include "engine/core/row_set.hpp"
#include "engine/hierarchy/methods/pair_pacer.hpp"
#include "engine/hierarchy/methods/spanning_tree.hpp"

namespace shoal::hierarchy {

std::vector<Join> spanByPrim(const Space& space, const Progress& progress) {
  RowSet outside(space);
  PairPacer pacer(progress, space, 0.5 * space.size() * space.size());
  std::vector<double> toTree(space.size(), std::numeric_limits<double>::infinity());
  std::vector<int> nearestInTree(space.size());
  std::vector<double> toNewest;
  std::vector<Join> edges;
  for (int slot = 0; outside.size() > 1;) {
    const int newest = outside[slot];
    outside.remove(slot);
    const int count = outside.size();
    toTree[slot] = toTree[count];
    nearestInTree[slot] = nearestInTree[count];

    outside.ranksFrom(newest, toNewest);
    for (int other = 0; other < count; ++other) {
      if (toNewest[other] < toTree[other]) {
        toTree[other] = toNewest[other];
        nearestInTree[other] = newest;
      }
    }
    slot = positionOfLeast(std::span(toTree).first(count));
    edges.push_back({nearestInTree[slot], outside[slot], space.distance(nearestInTree[slot], outside[slot])});
    pacer.advance(count, count);
  }
  return edges;
}

}  // namespace shoal::hierarchy
