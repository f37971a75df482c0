#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include <xsimd/xsimd.hpp>

#include "engine/core/distance.hpp"
#include "engine/core/kd_tree.hpp"
#include "engine/dbscan/bisectors.hpp"

namespace shoal {

/// Finds the points of a kd-tree that lie within a limit of one of them, the probe.
///
/// Limits are *measures*: the sums from which distances come, such as squared Euclidean distances. A leaf's points are
/// also kept as floats, in blocks, which SIMD compares twice as fast as doubles. Wherever their rounding could matter,
/// the doubles decide, so the answers are exact.
class PointSearch {
 public:
  static constexpr int blockSize = 16;

  PointSearch(const Points& points, Metric metric, const Progress& progress);

  const KdTree& tree() const { return tree_; }
  int leafSize() const { return leafSize_; }
  int blockCount() const { return static_cast<int>(blocks_.size()); }
  int firstBlock(int leaf) const { return firstBlock_[leaf]; }
  int endBlock(int leaf) const { return firstBlock_[leaf + 1]; }
  /// A bit for each of a block's lanes that holds a point.
  std::uint32_t lanesOf(int block) const { return blocks_[block].lanes; }

  double distanceOf(double measure) const;
  /// The largest measure of a distance within reach.
  double limitFor(double reach) const;

  void aim(int position, int leaf, double limit);
  void setLimit(double limit);

  double measureTo(int position) const {
    const Point point = tree_.points()[position];
    return metric_ == Metric::manhattan ? manhattanDistance(probe_, point) : squaredDistance(probe_, point);
  }

  /// The measure from the probe to the nearest corner or side of a node's box.
  double gapTo(int node) { return gapBetween(probe_, probe_, tree_.low(node), tree_.high(node)); }
  bool isOutOfReach(int node) {
    return (!bisectors_.empty() && bisectors_.separate(node, radius_)) || gapTo(node) * (1 - margin) > limit_;
  }
  /// With its corners swapped, a box's gap becomes the measure to its farthest corner.
  bool isWhollyInReach(int node) {
    return gapBetween(probe_, probe_, tree_.high(node), tree_.low(node)) * (1 + margin) <= limit_;
  }
  bool areOutOfReach(int a, int b, double limit) {
    return gapBetween(tree_.low(a), tree_.high(a), tree_.low(b), tree_.high(b)) * (1 - margin) > limit;
  }

  /// The lanes of a block that are within the limit, and perhaps some that are barely outside.
  std::uint32_t maybeWithinLimit(int block) { return atMost(roughMeasures(block), outer_) & lanesOf(block); }

  /// Those of `lanes` that are within the limit.
  std::uint32_t withinLimit(int block, std::uint32_t lanes) {
    const Measures measures = roughMeasures(block);
    lanes &= atMost(measures, outer_);
    if (lanes == 0) return 0;
    forEachPosition(block, lanes & ~atMost(measures, inner_), [&](int position) {
      if (measureTo(position) > limit_) lanes ^= 1U << (position - blocks_[block].begin);
    });
    return lanes;
  }

  template <class Visit>
  void forEachPosition(int block, std::uint32_t lanes, Visit visit) const {
    for (; lanes != 0; lanes &= lanes - 1) visit(blocks_[block].begin + std::countr_zero(lanes));
  }

  /// Calls `visit(leaf, siblings)` in the order of positions. The siblings of the leaf and its ancestors, from the
  /// top down, hold all the other points.
  template <class Visit>
  void forEachLeaf(Visit visit) const {
    std::vector<int> siblings;
    descend(KdTree::root, siblings, visit);
  }

  /// Roughly how many coordinates have been read since the last call.
  int takeWork() { return std::exchange(comparisons_, 0) * 4 * (dims_ + 4); }

 private:
  using Floats = xsimd::batch<float>;
  using Doubles = xsimd::batch<double>;
  using Measures = std::array<Floats, blockSize / Floats::size>;

  struct Block {
    int begin = 0;
    std::uint32_t lanes = 0;
  };

  /// Covers the different order in which a box's columns are summed.
  static constexpr double margin = 1e-10;

  void chooseOriginAndScale();
  float toFloat(double value, int column) const;

  template <class Visit>
  void descend(int index, std::vector<int>& siblings, Visit& visit) const {
    const KdTree::Node& node = tree_.nodes()[index];
    if (node.isLeaf()) return visit(index, std::span<const int>(siblings));
    siblings.push_back(node.right);
    descend(node.left, siblings, visit);
    siblings.back() = node.left;
    descend(node.right, siblings, visit);
    siblings.pop_back();
  }

  double gapBetween(Point lowA, Point highA, Point lowB, Point highB) {
    ++comparisons_;
    const auto term = [&](auto load) {
      const Doubles gap = xsimd::max(xsimd::max(load(lowB) - load(highA), load(lowA) - load(highB)), Doubles(0.0));
      return metric_ == Metric::manhattan ? gap : gap * gap;
    };
    constexpr int lanes = Doubles::size;
    Doubles sums(0.0);
    int column = 0;
    for (; column + lanes <= dims_; column += lanes) {
      sums += term([column](Point corner) { return Doubles::load_unaligned(&corner[column]); });
    }
    double sum = xsimd::reduce_add(sums);
    for (; column < dims_; ++column) sum += term([column](Point corner) { return Doubles(corner[column]); }).first();
    return sum;
  }

  Measures roughMeasures(int block) {
    ++comparisons_;
    if (metric_ == Metric::manhattan)
      return sumColumns(block, [](Floats difference) { return xsimd::abs(difference); });
    return sumColumns(block, [](Floats difference) { return difference * difference; });
  }

  template <class Term>
  Measures sumColumns(int block, Term term) const {
    const float* values = &floats_[static_cast<std::size_t>(block) * dims_ * blockSize];
    Measures sums;
    sums.fill(Floats(0.0F));
    for (const float coordinate : probeFloats_) {
      for (Floats& sum : sums) {
        sum += term(Floats::load_unaligned(values) - Floats(coordinate));
        values += Floats::size;
      }
    }
    return sums;
  }

  static std::uint32_t atMost(const Measures& measures, float limit) {
    std::uint32_t lanes = 0;
    for (std::size_t batch = 0; batch < measures.size(); ++batch) {
      lanes |= static_cast<std::uint32_t>((measures[batch] <= Floats(limit)).mask()) << (batch * Floats::size);
    }
    return lanes;
  }

  Metric metric_;
  int dims_;
  int leafSize_;
  Bisectors bisectors_;
  KdTree tree_;

  /// Floats are (value - origin) x scale, stored by block, then column, then lane.
  std::vector<double> origin_;
  double scale_ = 1;
  std::vector<float> floats_;
  std::vector<Block> blocks_;
  std::vector<int> firstBlock_;

  Point probe_;
  std::vector<float> probeFloats_;
  double probeLength_ = 0;
  double limit_ = 0;
  double radius_ = 0;
  /// A rough measure up to `inner_` is surely within the limit; one above `outer_` is surely not.
  float inner_ = 0;
  float outer_ = 0;
  int comparisons_ = 0;
};

}  // namespace shoal
