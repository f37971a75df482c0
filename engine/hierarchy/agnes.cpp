#include "engine/hierarchy/agnes.hpp"

#include <algorithm>
#include <utility>

#include "engine/core/error.hpp"
#include "engine/core/grouped_rows.hpp"
#include "engine/core/sample.hpp"
#include "engine/core/up_to.hpp"
#include "engine/hierarchy/limits.hpp"
#include "engine/hierarchy/methods/input_checks.hpp"
#include "engine/hierarchy/methods/linkages.hpp"

namespace shoal {
namespace {

void requireAgnesInput(const Space& space, Linkage linkage) {
  requireDefined(space, linkage);
  hierarchy::requireClusterable(space, mostPointsForAgnes(space, linkage), fmt::format("{} linkage", nameOf(linkage)));
}

/// The methods know a cluster by its first row.
std::vector<RowPair> asFirstRows(std::span<const NodePair> merges, int leaves) {
  constexpr int merged = -1;
  std::vector<int> firstRow = upTo(merges.empty() ? 0 : leaves);
  std::vector<RowPair> pairs;
  const auto take = [&](int node) {
    const auto number = pairs.size() + 1;
    if (node < 0 || node >= std::ssize(firstRow)) {
      refuse("Merge {} uses node {}, which does not exist yet.", number, node);
    }
    if (firstRow[node] == merged) refuse("Merge {} uses node {}, which is already merged.", number, node);
    return std::exchange(firstRow[node], merged);
  };
  for (const NodePair& merge : merges) {
    const int a = take(merge.a);
    const int b = take(merge.b);
    pairs.push_back({std::min(a, b), std::max(a, b)});
    firstRow.push_back(std::min(a, b));
  }
  return pairs;
}

Tree agglomerate(const Space& space, Linkage linkage, std::span<const RowPair> first, const Progress& progress) {
  if (linkage == Linkage::single) return hierarchy::singleLinkage(space, first, progress);
  if (usesMeans(linkage)) return hierarchy::meanLinkage(*space.points(), linkage, first, progress);
  return hierarchy::pairLinkage(space, linkage, first, progress);
}

}  // namespace

Tree agnes(const Space& space, Linkage linkage, const Progress& progress) {
  return agnesAfter(space, linkage, {}, progress);
}

Tree agnesAfter(const Space& space, Linkage linkage, std::span<const NodePair> first, const Progress& progress) {
  requireAgnesInput(space, linkage);
  return agglomerate(space, linkage, asFirstRows(first, space.size()), progress);
}

std::vector<NodePair> firstMerges(const Tree& tree, int step) {
  if (step < 0 || step >= tree.leaves) refuse("The step must be from 0 to {}, but it is {}.", tree.leaves - 1, step);
  std::vector<NodePair> pairs;
  pairs.reserve(step);
  for (const Merge& merge : std::span(tree.merges).first(step)) pairs.push_back({merge.left, merge.right});
  return pairs;
}

Tree agnesFrom(const Space& space, Linkage linkage, const Labels& partition, const Progress& progress) {
  requireAgnesInput(space, linkage);
  hierarchy::requireOnePerRow(space, std::ssize(partition), "labels");
  for (const int label : partition) {
    if (label < noise || label >= space.size()) {
      refuse("A label must be from -1 to {}, but one is {}.", space.size() - 1, label);
    }
  }

  const GroupedRows clusters(partition);
  const auto shareBefore = [&](int cluster) { return 0.5 * clusters.start(cluster) / space.size(); };
  std::vector<NodePair> first;
  for (int cluster = 0; cluster < clusters.count(); ++cluster) {
    const auto rows = clusters[cluster];
    if (rows.size() < 2) continue;
    const Progress part = progress.part(shareBefore(cluster), shareBefore(cluster + 1));
    const Tree own =
        withRowsOf(space, rows, [&](const Space& members) { return agglomerate(members, linkage, {}, part); });
    const int shift = space.size() + static_cast<int>(first.size()) - own.leaves;
    const auto inWhole = [&](int node) { return own.isLeaf(node) ? rows[node] : node + shift; };
    for (const Merge& merge : own.merges) first.push_back({inWhole(merge.left), inWhole(merge.right)});
  }
  return agglomerate(space, linkage, asFirstRows(first, space.size()), progress.part(0.5, 1));
}

}  // namespace shoal
