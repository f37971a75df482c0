#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <limits>
#include <utility>
#include <vector>

#include <xsimd/xsimd.hpp>

#include "engine/core/kd_tree.hpp"
#include "engine/core/pacer.hpp"
#include "engine/kmeans/assigner.hpp"

namespace shoal {
namespace {

/// Two neighbouring points, side by side in SIMD lanes.
using Twins = xsimd::make_sized_batch_t<double, 2>;

template <class A, class B, std::size_t Dims>
A squaredApart(const std::array<A, Dims>& a, const std::array<B, Dims>& b) {
  A sum = (a[0] - b[0]) * (a[0] - b[0]);
  for (std::size_t column = 1; column < Dims; ++column) sum += (a[column] - b[column]) * (a[column] - b[column]);
  return sum;
}

template <int Dims>
class BoxAssigner final : public Assigner {
 public:
  BoxAssigner(const Points& points, const Progress& progress)
      : tree_(points, leafSize, progress.part(0, 0.9)), sums_(tree_.nodes().size()), labels_(points.size()) {
    const int count = static_cast<int>(sums_.size());
    boxes_.reserve(count);
    for (int index = 0; index < count; ++index) {
      boxes_.push_back({tree_.nodes()[index], {load(tree_.low(index).data()), load(tree_.high(index).data())}});
    }
    for (int index = count - 1; index >= 0; --index) {
      if (index % 4096 == 0) progress.report(1 - 0.1 * index / count);
      sums_[index] = sumsOf(boxes_[index].node);
    }
  }

  void reset(int k) override {
    boxes_[KdTree::root].owner = ClusterSums::unassigned;
    candidates_.resize(k);
  }

  void assign(ClusterSums& clusters, const Progress& progress) override {
    const int k = clusters.centres().size();
    for (int centre = 0; centre < k; ++centre) candidates_[centre] = {load(clusters.centres()[centre].data()), centre};
    Pacer pacer(progress);
    filter(KdTree::root, 0, k, clusters, pacer);
  }

  Labels labels() const override {
    Labels byRow(labels_.size());
    writeLabels(boxes_[KdTree::root], byRow);
    return byRow;
  }

 private:
  using Place = std::array<double, Dims>;
  using Sums = std::array<LongSum, Dims>;
  struct Candidate {
    Place place;
    int centre;
  };
  /// All that a round reads of a node, together in the cache.
  struct Box {
    KdTree::Node node;
    /// The low corner and the high one.
    std::array<Place, 2> corners;
    /// The centre of all its points, or `divided`. Stale while a box above it has an owner.
    int owner = 0;
  };

  static constexpr int leafSize = 96;
  /// The owner of a box whose children, or whose points if it is a leaf, say where they belong.
  static constexpr int divided = -2;

  static Place load(const double* coordinates) {
    Place place;
    for (int column = 0; column < Dims; ++column) place[column] = coordinates[column];
    return place;
  }

  Place placeAt(int position) const { return load(tree_.points().values.data() + position * Dims); }

  std::array<Twins, Dims> twinsAt(int first, int second) const {
    const Place a = placeAt(first);
    const Place b = placeAt(second);
    std::array<Twins, Dims> twins;
    for (int column = 0; column < Dims; ++column) twins[column] = Twins(a[column], b[column]);
    return twins;
  }

  Sums sumsOf(const KdTree::Node& node) const {
    Sums sums{};
    if (!node.isLeaf()) {
      sums = sums_[node.left];
      for (int column = 0; column < Dims; ++column) sums[column].add(sums_[node.right][column]);
      return sums;
    }
    Place high{};
    Place low{};
    for (int position = node.begin; position < node.end; ++position) {
      const Place place = placeAt(position);
      int column = 0;
      for (; column + 2 <= Dims; column += 2) {
        Twins highs = Twins::load_unaligned(&high[column]);
        Twins lows = Twins::load_unaligned(&low[column]);
        addWithoutLoss(highs, lows, Twins::load_unaligned(&place[column]));
        highs.store_unaligned(&high[column]);
        lows.store_unaligned(&low[column]);
      }
      if constexpr (Dims % 2 == 1) addWithoutLoss(high[column], low[column], place[column]);
    }
    for (int column = 0; column < Dims; ++column) sums[column] = {high[column], low[column]};
    return sums;
  }

  /// Assigns a box's points among candidates `begin` to `end`, which are in the order of their centres.
  void filter(int index, int begin, int end, ClusterSums& clusters, Pacer& pacer) {
    Box& box = boxes_[index];
    if (end - begin == 2) {
      // Most of the work is along the border between just two cells.
      if (losesEverywhere(box, candidates_[begin + 1].place, candidates_[begin].place)) {
        --end;
      } else if (losesEverywhere(box, candidates_[begin].place, candidates_[begin + 1].place)) {
        ++begin;
      }
    } else {
      begin = std::exchange(end, keepContenders(box, begin, end));
    }
    if (end - begin == 1) return giveWhole(index, candidates_[begin].centre, clusters);

    divide(box);
    if (box.node.isLeaf()) {
      assignPoints(box.node, std::span(candidates_).subspan(begin, end - begin), clusters);
      pacer.advance(std::int64_t{box.node.size()} * (end - begin) * Dims, box.node.end, labels_.size());
    } else {
      filter(box.node.left, begin, end, clusters, pacer);
      filter(box.node.right, begin, end, clusters, pacer);
    }
  }

  /// True if the rival loses even in the corner that suits it best, by more than rounding could undo anywhere.
  static bool losesEverywhere(const Box& box, const Place& rival, const Place& favourite) {
    Place corner;
    for (int column = 0; column < Dims; ++column)
      corner[column] = box.corners[rival[column] > favourite[column]][column];
    constexpr double margin = 1e-13;
    const double slack = margin * squaredApart(box.corners[0], box.corners[1]) + std::numeric_limits<double>::min();
    return squaredApart(corner, rival) > squaredApart(corner, favourite) * (1 + margin) + slack;
  }

  /// Copies after `end` the candidates that may be nearest somewhere in a box, and returns where they stop.
  int keepContenders(const Box& box, int begin, int end) {
    if (std::ssize(candidates_) < 2 * end - begin) candidates_.resize(2 * end - begin);
    Place middle;
    for (int column = 0; column < Dims; ++column)
      middle[column] = (box.corners[0][column] + box.corners[1][column]) / 2;
    const Place favourite = nearestTo(middle, std::span(candidates_).subspan(begin, end - begin));
    int kept = end;
    for (int index = begin; index < end; ++index) {
      const Candidate rival = candidates_[index];
      candidates_[kept] = rival;
      kept += !losesEverywhere(box, rival.place, favourite);
    }
    return kept;
  }

  static Place nearestTo(const Place& place, std::span<const Candidate> candidates) {
    // The bits of a distance sort as it does, and WebAssembly picks between integers without a branch.
    std::size_t nearest = 0;
    std::uint64_t least = std::numeric_limits<std::uint64_t>::max();
    for (std::size_t index = 0; index < candidates.size(); ++index) {
      const auto rank = std::bit_cast<std::uint64_t>(squaredApart(place, candidates[index].place));
      nearest = rank < least ? index : nearest;
      least = std::min(least, rank);
    }
    return candidates[nearest].place;
  }

  void assignPoints(KdTree::Node leaf, std::span<const Candidate> candidates, ClusterSums& clusters) {
    const auto assignAmong = [&](const auto few) {
      for (int first = leaf.begin; first < leaf.end; first += 2) {
        const int second = std::min(first + 1, leaf.end - 1);
        const std::array<Twins, Dims> twins = twinsAt(first, second);
        Twins least = squaredApart(twins, few[0].place);
        std::array centres{few[0].centre, few[0].centre};
        for (std::size_t index = 1; index < few.size(); ++index) {
          const Twins distances = squaredApart(twins, few[index].place);
          const auto nearer = static_cast<unsigned>((distances < least).mask());
          centres[0] = (nearer & 1U) != 0 ? few[index].centre : centres[0];
          centres[1] = (nearer & 2U) != 0 ? few[index].centre : centres[1];
          least = xsimd::min(least, distances);
        }
        givePoint(first, centres[0], clusters);
        givePoint(second, centres[1], clusters);
      }
    };
    // A copy of two stays in registers.
    if (candidates.size() == 2) return assignAmong(std::array{candidates[0], candidates[1]});
    assignAmong(candidates);
  }

  void givePoint(int position, int centre, ClusterSums& clusters) {
    if (labels_[position] == centre) return;
    clusters.transfer(tree_.points()[position], labels_[position], centre);
    labels_[position] = centre;
  }

  void giveWhole(int index, int centre, ClusterSums& clusters) {
    const int owner = std::exchange(boxes_[index].owner, centre);
    if (owner == centre) return;
    const KdTree::Node& node = boxes_[index].node;
    if (owner != divided) {
      clusters.transfer(sums_[index], node.size(), owner, centre);
    } else if (node.isLeaf()) {
      for (int position = node.begin; position < node.end; ++position) givePoint(position, centre, clusters);
    } else {
      giveWhole(node.left, centre, clusters);
      giveWhole(node.right, centre, clusters);
    }
  }

  void divide(Box& box) {
    const int owner = std::exchange(box.owner, divided);
    if (owner == divided) return;
    if (box.node.isLeaf()) {
      std::fill(labels_.begin() + box.node.begin, labels_.begin() + box.node.end, owner);
    } else {
      boxes_[box.node.left].owner = boxes_[box.node.right].owner = owner;
    }
  }

  void writeLabels(const Box& box, Labels& byRow) const {
    const auto [node, corners, owner] = box;
    if (owner == divided && !node.isLeaf()) {
      writeLabels(boxes_[node.left], byRow);
      writeLabels(boxes_[node.right], byRow);
      return;
    }
    for (int position = node.begin; position < node.end; ++position) {
      byRow[tree_.rows()[position]] = owner == divided ? labels_[position] : owner;
    }
  }

  KdTree tree_;
  std::vector<Box> boxes_;
  std::vector<Sums> sums_;
  /// By position, in divided leaves.
  Labels labels_;
  /// A stack: each box on the way down adds the candidates that survive it.
  std::vector<Candidate> candidates_;
};

}  // namespace

std::unique_ptr<Assigner> boxAssigner(const Points& points, const Progress& progress) {
  switch (points.dims) {
    case 1:
      return std::make_unique<BoxAssigner<1>>(points, progress);
    case 2:
      return std::make_unique<BoxAssigner<2>>(points, progress);
    case 3:
      return std::make_unique<BoxAssigner<3>>(points, progress);
    default:
      return std::make_unique<BoxAssigner<mostBoxColumns>>(points, progress);
  }
}

}  // namespace shoal
