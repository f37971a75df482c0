#include "app/figures/hierarchy/tree_outline.hpp"

#include <algorithm>

namespace shoal {

TreeOutline outlineOf(const GrownTree& grown, const LeafWindow& window) {
  constexpr double narrowestBranch = 3;
  const Tree& tree = grown.tree;
  const auto& places = grown.layout.places;
  const double grain = narrowestBranch / window.pixelsPerLeaf();
  TreeOutline outline{window};
  for (std::vector<int> waiting{tree.root()}; !waiting.empty();) {
    const int node = waiting.back();
    waiting.pop_back();
    const NodePlace& place = places[node];
    if (tree.isLeaf(node) || place.end < window.low || place.begin > window.high) continue;
    if (tree.sizeOf(node) <= grain) {
      outline.bundles.push_back({node, place.begin, place.end});
      continue;
    }
    // A chain sheds a leaf or two at each level. What is shed out of view, or within a few pixels, is passed over.
    const auto shedInView = [&](int rest) {
      const auto inView = [&](int begin, int end) {
        return std::max(0.0, std::min<double>(end, window.high + 1) - std::max<double>(begin, window.low - 1));
      };
      return inView(place.begin, places[rest].begin) + inView(places[rest].end, place.end);
    };
    int rest = node;
    int levels = 0;
    for (; !tree.isLeaf(rest) && shedInView(grown.largerChild(rest)) < std::max(grain / 2, 1e-9); ++levels) {
      rest = grown.largerChild(rest);
    }
    // Zoomed in, a few levels out of view are still drawn, as their bars may cross the window.
    if (levels > (grain < 2 ? 40 : 1)) {
      outline.bundles.push_back({node, place.begin, places[rest].begin, rest});
      outline.bundles.push_back({node, places[rest].end, place.end, rest});
      waiting.push_back(rest);
    } else {
      outline.junctions.push_back(node);
      waiting.insert(waiting.end(), {tree.mergeOf(node).left, tree.mergeOf(node).right});
    }
  }
  std::erase_if(outline.bundles, [](const TreeOutline::Bundle& bundle) { return bundle.begin == bundle.end; });
  return outline;
}

}  // namespace shoal
