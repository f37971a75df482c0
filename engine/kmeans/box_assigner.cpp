#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <limits>
#include <utility>
#include <vector>

#include "engine/core/kd_tree.hpp"
#include "engine/core/pacer.hpp"
#include "engine/kmeans/assigner.hpp"

namespace shoal {
namespace {

template <int Dims>
class BoxAssigner final : public Assigner {
 public:
  BoxAssigner(const Points& points, const Progress& progress)
      : tree_(points, leafSize, progress), sums_(tree_.nodes().size()), owners_(sums_.size()), labels_(points.size()) {
    for (int node = static_cast<int>(sums_.size()) - 1; node >= 0; --node) sums_[node] = sumsOf(tree_.nodes()[node]);
  }

  void reset(int k) override {
    owners_[KdTree::root] = ClusterSums::unassigned;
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
    writeLabels(KdTree::root, byRow);
    return byRow;
  }

 private:
  using Place = std::array<double, Dims>;
  using Sums = std::array<LongSum, Dims>;
  struct Candidate {
    Place place;
    int centre;
  };

  static constexpr int leafSize = 48;
  /// The owner of a node whose children, or whose points if it is a leaf, say where they belong.
  static constexpr int divided = -2;

  static Place load(const double* coordinates) {
    Place place;
    for (int column = 0; column < Dims; ++column) place[column] = coordinates[column];
    return place;
  }

  static double squared(const Place& a, const Place& b) {
    double sum = (a[0] - b[0]) * (a[0] - b[0]);
    for (int column = 1; column < Dims; ++column) sum += (a[column] - b[column]) * (a[column] - b[column]);
    return sum;
  }

  Place placeAt(int position) const { return load(tree_.points().values.data() + position * Dims); }

  Sums sumsOf(const KdTree::Node& node) const {
    Sums sums{};
    if (node.isLeaf()) {
      for (int position = node.begin; position < node.end; ++position) {
        const Place place = placeAt(position);
        for (int column = 0; column < Dims; ++column) sums[column].add(place[column]);
      }
    } else {
      sums = sums_[node.left];
      for (int column = 0; column < Dims; ++column) sums[column].add(sums_[node.right][column]);
    }
    return sums;
  }

  /// Assigns a node's points among candidates `begin` to `end`, which are in the order of their centres.
  void filter(int index, int begin, int end, ClusterSums& clusters, Pacer& pacer) {
    const int kept = keepContenders(index, begin, end);
    if (kept == end + 1) return giveWhole(index, candidates_[end].centre, clusters);

    const KdTree::Node& node = tree_.nodes()[index];
    divide(index);
    if (node.isLeaf()) {
      assignPoints(node, {&candidates_[end], static_cast<std::size_t>(kept - end)}, clusters);
      pacer.advance(std::int64_t{node.size()} * (kept - end) * Dims, node.end, labels_.size());
    } else {
      filter(node.left, end, kept, clusters, pacer);
      filter(node.right, end, kept, clusters, pacer);
    }
  }

  /// Copies after `end` the candidates that may be nearest somewhere in a node's box, and returns where they stop.
  int keepContenders(int node, int begin, int end) {
    if (std::ssize(candidates_) < 2 * end - begin) candidates_.resize(2 * end - begin);
    const Place low = load(tree_.low(node).data());
    const Place high = load(tree_.high(node).data());
    Place middle;
    for (int column = 0; column < Dims; ++column) middle[column] = (low[column] + high[column]) / 2;
    const Place favourite = nearestTo(middle, {&candidates_[begin], static_cast<std::size_t>(end - begin)}).place;

    // A rival is out if it loses even in the corner that suits it best, by more than rounding could undo anywhere.
    constexpr double margin = 1e-13;
    const double slack = margin * squared(low, high) + std::numeric_limits<double>::min();
    const std::array corners{low, high};
    int kept = end;
    for (int index = begin; index < end; ++index) {
      const Candidate rival = candidates_[index];
      Place corner;
      for (int column = 0; column < Dims; ++column) {
        corner[column] = corners[rival.place[column] > favourite[column]][column];
      }
      candidates_[kept] = rival;
      kept += squared(corner, rival.place) <= squared(corner, favourite) * (1 + margin) + slack;
    }
    return kept;
  }

  static const Candidate& nearestTo(const Place& place, std::span<const Candidate> candidates) {
    // The bits of a distance sort as it does, and WebAssembly picks between integers without a branch.
    const auto rankOf = [&](std::size_t index) {
      return std::bit_cast<std::uint64_t>(squared(place, candidates[index].place));
    };
    std::size_t nearest = 0;
    std::uint64_t least = rankOf(0);
    for (std::size_t index = 1; index < candidates.size(); ++index) {
      const std::uint64_t rank = rankOf(index);
      nearest = rank < least ? index : nearest;
      least = std::min(least, rank);
    }
    return candidates[nearest];
  }

  void assignPoints(const KdTree::Node& leaf, std::span<const Candidate> candidates, ClusterSums& clusters) {
    const auto assignAmong = [&, begin = leaf.begin, end = leaf.end](std::span<const Candidate> few) {
      for (int position = begin; position < end; ++position) {
        givePoint(position, nearestTo(placeAt(position), few).centre, clusters);
      }
    };
    // Most leaves lie on the border between just two cells, and a copy of those stays in registers.
    if (candidates.size() == 2) return assignAmong(std::array{candidates[0], candidates[1]});
    assignAmong(candidates);
  }

  void givePoint(int position, int centre, ClusterSums& clusters) {
    if (labels_[position] == centre) return;
    clusters.transfer(tree_.points()[position], labels_[position], centre);
    labels_[position] = centre;
  }

  void giveWhole(int index, int centre, ClusterSums& clusters) {
    const int owner = std::exchange(owners_[index], centre);
    if (owner == centre) return;
    const KdTree::Node& node = tree_.nodes()[index];
    if (owner != divided) {
      clusters.transfer(sums_[index], node.size(), owner, centre);
    } else if (node.isLeaf()) {
      for (int position = node.begin; position < node.end; ++position) givePoint(position, centre, clusters);
    } else {
      giveWhole(node.left, centre, clusters);
      giveWhole(node.right, centre, clusters);
    }
  }

  void divide(int index) {
    const int owner = std::exchange(owners_[index], divided);
    if (owner == divided) return;
    const KdTree::Node& node = tree_.nodes()[index];
    if (node.isLeaf()) {
      std::fill(labels_.begin() + node.begin, labels_.begin() + node.end, owner);
    } else {
      owners_[node.left] = owners_[node.right] = owner;
    }
  }

  void writeLabels(int index, Labels& byRow) const {
    const KdTree::Node& node = tree_.nodes()[index];
    const int owner = owners_[index];
    if (owner == divided && !node.isLeaf()) {
      writeLabels(node.left, byRow);
      writeLabels(node.right, byRow);
      return;
    }
    for (int position = node.begin; position < node.end; ++position) {
      byRow[tree_.rows()[position]] = owner == divided ? labels_[position] : owner;
    }
  }

  KdTree tree_;
  std::vector<Sums> sums_;
  /// By node, and by position. An entry is stale while a node above it has an owner.
  std::vector<int> owners_;
  Labels labels_;
  /// A stack: each node on the way down adds the candidates that survive it.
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
