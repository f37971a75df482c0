#include "engine/dbscan/tree_neighbourhoods.hpp"

#include <bit>
#include <ranges>

#include "engine/core/pacer.hpp"
#include "engine/dbscan/point_search.hpp"

namespace shoal {
namespace {

class TreeNeighbourhoods final : public Neighbourhoods {
 public:
  TreeNeighbourhoods(const Points& points, Metric metric, double reach, const Progress& progress)
      : search_(points, metric, progress.part(0, 0.7)),
        nodes_(search_.tree().nodes()),
        limit_(search_.limitFor(reach)),
        homes_(points.size()),
        surroundings_(nodes_.size()),
        parents_(nodes_.size()),
        open_(nodes_.size(), 1),
        unclaimed_(search_.blockCount()) {
    for (int block = 0; block < search_.blockCount(); ++block) unclaimed_[block] = search_.lanesOf(block);
    for (int index = 0; index < std::ssize(nodes_); ++index) {
      if (!nodes_[index].isLeaf()) parents_[nodes_[index].left] = parents_[nodes_[index].right] = index;
    }
    const Progress surveying = progress.part(0.7, 1);
    Pacer pacer(surveying);
    search_.forEachLeaf([&](int leaf, std::span<const int> siblings) {
      for (int position = nodes_[leaf].begin; position < nodes_[leaf].end; ++position) {
        homes_[search_.tree().rows()[position]] = {position, leaf};
      }
      surroundings_[leaf].begin = static_cast<int>(nearby_.size());
      nearby_.push_back(leaf);
      for (const int sibling : siblings | std::views::reverse) listIfNearby(leaf, sibling);
      surroundings_[leaf].end = static_cast<int>(nearby_.size());
      pacer.advance(search_.takeWork(), nodes_[leaf].end, homes_.size());
    });
  }

  std::vector<std::uint8_t> crowdedRows(int minPts, const Progress& progress) override {
    std::vector<std::uint8_t> crowded(homes_.size());
    if (minPts > std::ssize(crowded)) return crowded;
    Pacer pacer(progress);
    search_.forEachLeaf([&](int leaf, std::span<const int>) {
      for (int position = nodes_[leaf].begin; position < nodes_[leaf].end; ++position) {
        search_.aim(position, leaf, limit_);
        int missing = minPts;
        for (const int node : nearbyOf(leaf)) {
          missing -= countUpTo(missing, node);
          if (missing <= 0) break;
        }
        crowded[search_.tree().rows()[position]] = missing <= 0;
        pacer.advance(search_.takeWork(), position, crowded.size());
      }
    });
    return crowded;
  }

  int findUnclaimed(int row, std::vector<int>& found) override { return gatherAround(row, false, found); }
  int claimAround(int row, std::vector<int>& found) override { return gatherAround(row, true, found); }

 private:
  struct Home {
    int position = 0;
    int leaf = 0;
  };
  struct Slice {
    int begin = 0;
    int end = 0;
  };

  /// Past this many, a leaf's list takes whole subtrees, which keeps memory linear.
  static constexpr int mostNearbyLeaves = 24;

  void listIfNearby(int leaf, int index) {
    if (search_.areOutOfReach(leaf, index, limit_)) return;
    const KdTree::Node& node = nodes_[index];
    if (node.isLeaf() || std::ssize(nearby_) - surroundings_[leaf].begin >= mostNearbyLeaves) {
      nearby_.push_back(index);
    } else {
      listIfNearby(leaf, node.left);
      listIfNearby(leaf, node.right);
    }
  }

  std::span<const int> nearbyOf(int leaf) const {
    return {nearby_.data() + surroundings_[leaf].begin, nearby_.data() + surroundings_[leaf].end};
  }

  /// The probe's neighbours in a node. It may stop once there are `enough`.
  int countUpTo(int enough, int index) {
    if (search_.isOutOfReach(index)) return 0;
    const KdTree::Node& node = nodes_[index];
    if (enough > search_.leafSize() && search_.isWhollyInReach(index)) return node.size();
    int count = 0;
    if (node.isLeaf()) {
      for (int block = search_.firstBlock(index); block < search_.endBlock(index) && count < enough; ++block) {
        count += std::popcount(search_.withinLimit(block, search_.lanesOf(block)));
      }
      return count;
    }
    count = countUpTo(enough, node.left);
    return count >= enough ? count : count + countUpTo(enough - count, node.right);
  }

  int gatherAround(int row, bool claim, std::vector<int>& found) {
    if (!open_[KdTree::root]) return 1;
    const Home home = homes_[row];
    search_.aim(home.position, home.leaf, limit_);
    for (const int node : nearbyOf(home.leaf)) {
      if (open_[node]) gather(node, claim, found);
    }
    return search_.takeWork() + 50;
  }

  void gather(int index, bool claim, std::vector<int>& found) {
    if (search_.isOutOfReach(index)) return;
    const KdTree::Node& node = nodes_[index];
    if (!node.isLeaf()) {
      if (open_[node.left]) gather(node.left, claim, found);
      if (open_[node.right]) gather(node.right, claim, found);
      return;
    }
    std::uint32_t remaining = 0;
    for (int block = search_.firstBlock(index); block < search_.endBlock(index); ++block) {
      if (unclaimed_[block] == 0) continue;
      const std::uint32_t lanes = search_.withinLimit(block, unclaimed_[block]);
      search_.forEachPosition(block, lanes, [&](int position) { found.push_back(search_.tree().rows()[position]); });
      if (claim) unclaimed_[block] &= ~lanes;
      remaining |= unclaimed_[block];
    }
    if (remaining == 0) close(index);
  }

  void close(int index) {
    open_[index] = 0;
    if (index == KdTree::root) return;
    const KdTree::Node& parent = nodes_[parents_[index]];
    if (!open_[parent.left] && !open_[parent.right]) close(parents_[index]);
  }

  PointSearch search_;
  const std::vector<KdTree::Node>& nodes_;
  double limit_;
  std::vector<Home> homes_;
  /// For each leaf, a slice of `nearby_`: nodes that between them hold every neighbour of its points, itself first.
  std::vector<Slice> surroundings_;
  std::vector<int> nearby_;
  std::vector<int> parents_;
  /// By node: whether any point in it is unclaimed.
  std::vector<std::uint8_t> open_;
  /// By block: a bit for each unclaimed point.
  std::vector<std::uint16_t> unclaimed_;
};

}  // namespace

std::unique_ptr<Neighbourhoods> treeNeighbourhoods(const Points& points, Metric metric, double reach,
                                                   const Progress& progress) {
  return std::make_unique<TreeNeighbourhoods>(points, metric, reach, progress);
}

}  // namespace shoal
