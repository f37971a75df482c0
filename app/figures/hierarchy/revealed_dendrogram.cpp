#include <algorithm>
#include <ranges>

#include <fmt/format.h>

#include "app/figures/hierarchy/dendrogram_figure.hpp"
#include "app/narration/text.hpp"

namespace shoal {
namespace {

/// Any lower branches would be a blur.
constexpr int mostBranchesRevealed = 1000;

/// Merged clusters stand in the order of their first rows, and a cluster that has yet to split lists its rows in order.
std::vector<int> revealedOrder(const TreeRun& run, const TreeCut& clusters) {
  std::vector<int> order = run.grown().layout.leafOrder;
  std::ranges::sort(order, {}, [&](int row) {
    const int label = clusters.labels[row];
    return run.divides() ? std::pair(run.placeOf(clusters.nodes[label]).begin, row)
                         : std::pair(label, run.placeOf(row).begin);
  });
  return order;
}

/// Where each node stands. A cluster that has yet to split lies on the floor, as its height would tell when it will.
std::vector<Vec> revealedTops(const TreeRun& run, const std::vector<int>& order, int merges) {
  const Tree& tree = run.tree();
  std::vector<Vec> tops(tree.nodeCount());
  for (int position = 0; position < tree.leaves; ++position) tops[order[position]].x = position;
  for (int node = tree.leaves; node < tree.nodeCount(); ++node) {
    const Merge& merge = tree.mergeOf(node);
    const NodePlace& place = run.placeOf(node);
    tops[node] = run.divides() && node < tree.leaves + merges
                     ? Vec{(place.begin + place.end - 1) / 2.0, 0}
                     : Vec{(tops[merge.left].x + tops[merge.right].x) / 2, merge.height};
  }
  return tops;
}

}  // namespace

Figure revealedDendrogram(const TreeRun& run, const LeafWindow& window, Step step, const Palette& palette) {
  const Tree& tree = run.tree();
  const TreeMoment moment = run.momentAt(step);
  const TreeCut& clusters = run.clustersAfter(moment.merges);
  const std::vector<int> order = revealedOrder(run, clusters);
  const std::vector<Vec> tops = revealedTops(run, order, moment.merges);
  Figure figure = dendrogramFrame(run, window, order, moment.merges, palette);
  figure.description = fmt::format("The tree so far: {} in {}.", text::count(tree.leaves, "point"),
                                   text::count(std::ssize(clusters.nodes), "cluster"));

  const int firstUnmade = tree.leaves + moment.merges;
  const int end = run.divides() ? tree.nodeCount() : firstUnmade;
  const int begin = std::max(run.divides() ? firstUnmade : tree.leaves, end - mostBranchesRevealed);
  const auto footOf = [&](int node) { return Vec{tops[node].x, node < begin ? 0 : tops[node].y}; };
  const auto hueOf = [&](int node) {
    return palette.cluster(run.colourOf(run.clusterOf(run.grown().firstRows[node], moment.merges)));
  };
  const auto addBranch = [&](int node, const Stroke& stroke, std::string_view kind) {
    const auto [a, b] = run.partsOf(node);
    figure.add(Path{{footOf(a), {tops[a].x, tops[node].y}, {tops[b].x, tops[node].y}, footOf(b)}, stroke},
               fmt::format("{} {}", kind, node));
  };
  const double width = tree.leaves <= mostNamedPoints ? 2 : 1;
  for (int node = begin; node < end; ++node)
    addBranch(node, {run.divides() ? palette.muted : hueOf(node), width}, "branch");
  if (moment.kind == TreeMoment::Kind::made) addBranch(moment.node, {palette.ink, width + 1}, "now");
  if (!run.divides()) return figure;
  for (const int node : clusters.nodes | std::views::take(mostBranchesRevealed)) {
    figure.add(Path{{{run.placeOf(node).begin - 0.3, 0}, {run.placeOf(node).end - 0.7, 0}}, {hueOf(node), 4}});
  }
  return figure;
}

}  // namespace shoal
