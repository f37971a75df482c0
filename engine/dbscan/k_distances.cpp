#include "engine/dbscan/k_distances.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <ranges>
#include <utility>

#include "engine/core/error.hpp"
#include "engine/core/pacer.hpp"
#include "engine/dbscan/point_search.hpp"

namespace shoal {
namespace {

std::vector<double> kDistancesInTable(const Space& space, int k, const Progress& progress) {
  const int count = space.size();
  std::vector<double> byRow(count);
  std::vector<double> distances(count);
  Pacer pacer(progress);
  for (int row = 0; row < count; ++row) {
    for (int other = 0; other < count; ++other) distances[other] = space.distance(row, other);
    std::ranges::nth_element(distances, distances.begin() + k - 1);
    byRow[row] = distances[k - 1];
    pacer.advance(8 * count, row, count);
  }
  return byRow;
}

/// Searches outwards from each point's own leaf, within a limit that shrinks as nearer points turn up.
class KthNearest {
 public:
  KthNearest(const Space& space, int k, const Progress& progress)
      : search_(*space.points(), space.metric(), progress), k_(k) {}

  std::vector<double> ofEveryRow(const Progress& progress) {
    const KdTree& tree = search_.tree();
    std::vector<double> byRow(tree.rows().size());
    Pacer pacer(progress);
    search_.forEachLeaf([&](int leaf, std::span<const int> siblings) {
      for (int position = tree.nodes()[leaf].begin; position < tree.nodes()[leaf].end; ++position) {
        nearest_.clear();
        search_.aim(position, leaf, std::numeric_limits<double>::infinity());
        scan(leaf);
        for (const int sibling : siblings | std::views::reverse) visit(sibling);
        byRow[tree.rows()[position]] = search_.distanceOf(nearest_.front());
        pacer.advance(search_.takeWork() + 20 * k_, position, byRow.size());
      }
    });
    return byRow;
  }

 private:
  void visit(int index) {
    if (search_.isOutOfReach(index)) return;
    const KdTree::Node& node = search_.tree().nodes()[index];
    if (node.isLeaf()) return scan(index);
    const bool leftFirst = search_.gapTo(node.left) <= search_.gapTo(node.right);
    visit(leftFirst ? node.left : node.right);
    visit(leftFirst ? node.right : node.left);
  }

  void scan(int leaf) {
    // Only coinciding points overfill a leaf, and k of those are as good as all.
    const int enough = std::max(k_, search_.leafSize()) / PointSearch::blockSize + 1;
    const int first = search_.firstBlock(leaf);
    for (int block = first; block < std::min(search_.endBlock(leaf), first + enough); ++block) {
      const std::uint32_t lanes = search_.maybeWithinLimit(block);
      if (lanes == 0) continue;
      search_.forEachPosition(block, lanes, [&](int position) { offer(search_.measureTo(position)); });
      if (std::ssize(nearest_) == k_) search_.setLimit(nearest_.front());
    }
  }

  void offer(double measure) {
    if (std::ssize(nearest_) == k_) {
      if (measure >= nearest_.front()) return;
      std::ranges::pop_heap(nearest_);
      nearest_.pop_back();
    }
    nearest_.push_back(measure);
    std::ranges::push_heap(nearest_);
  }

  PointSearch search_;
  int k_;
  /// The measures of the k nearest so far, as a heap with the farthest in front.
  std::vector<double> nearest_;
};

}  // namespace

KDistances kDistances(const Space& space, int k, const Progress& progress) {
  if (k < 1) refuse("k must be at least 1, but it is {}.", k);
  space.requireValid();
  if (space.size() < k) return {};
  const std::vector<double> byRow =
      space.table() ? kDistancesInTable(space, k, progress.part(0, 0.85))
                    : KthNearest(space, k, progress.part(0, 0.1)).ofEveryRow(progress.part(0.1, 0.85));

  std::vector<std::pair<double, int>> ranked(byRow.size());
  for (int row = 0; row < std::ssize(byRow); ++row) ranked[row] = {byRow[row], row};
  // Sorting takes about n log n comparisons.
  const Progress sorting = progress.part(0.85, 1);
  const double expected = static_cast<double>(ranked.size()) * std::bit_width(ranked.size());
  std::uint32_t compared = 0;
  std::ranges::sort(ranked, [&](const auto& a, const auto& b) {
    if (++compared % (1U << 18U) == 0) sorting.report(std::min(compared / expected, 1.0));
    return a < b;
  });
  KDistances sorted;
  for (const auto& [distance, row] : ranked) {
    sorted.distances.push_back(distance);
    sorted.rows.push_back(row);
  }
  return sorted;
}

}  // namespace shoal
