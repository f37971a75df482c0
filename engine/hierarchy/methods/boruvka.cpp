#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <limits>

#include "engine/core/kd_tree.hpp"
#include "engine/core/point_blocks.hpp"
#include "engine/core/up_to.hpp"
#include "engine/hierarchy/methods/pair_pacer.hpp"
#include "engine/hierarchy/methods/spanning_tree.hpp"

namespace shoal::hierarchy {
namespace {

/// Points are known by their position in the tree. Lengths are sums over the columns, so Euclidean ones are squared.
/// `FixedDims` is the number of columns where that is worth knowing at compile time, and otherwise 0.
template <Measure Kind, int FixedDims>
class Boruvka {
 public:
  Boruvka(const Points& points, const Progress& progress)
      : tree_(points, leafSize, progress.part(0, 0.1)),
        count_(tree_.points().size()),
        progress_(progress.part(0.1, 1)),
        pacer_(progress_, tree_.points(), count_ * std::log2(count_) / 2),
        sets_(count_),
        pieceOf_(upTo(count_)),
        nearestOutside_(count_, {.length = 0}),
        shortestExit_(count_),
        nodes_(tree_.nodes().size()) {
    int slots = 0;
    for (int node = 0; node < std::ssize(nodes_); ++node) {
      const KdTree::Node& shape = tree_.nodes()[node];
      nodes_[node].firstSlot = slots;
      if (shape.isLeaf()) {
        slots += PointBlocks::padded(shape.size());
        leaves_.push_back(node);
      } else {
        nodes_[shape.left].parent = nodes_[shape.right].parent = node;
      }
    }
    blocks_ = PointBlocks(slots, dims(), unbounded);
    for (const int leaf : leaves_) {
      const KdTree::Node& shape = tree_.nodes()[leaf];
      for (int point = shape.begin; point < shape.end; ++point) {
        blocks_.set(nodes_[leaf].firstSlot + point - shape.begin, tree_.points()[point]);
      }
    }
  }

  std::optional<std::vector<Join>> run() {
    const double primsPairs = 0.5 * count_ * count_;
    edges_.reserve(count_ - 1);
    while (std::ssize(edges_) < count_ - 1) {
      startRound();
      for (const int leaf : leaves_) {
        const double before = pairs_;
        searchFrom(leaf);
        pacer_.advance(tree_.nodes()[leaf].size(), pairs_ - before);
        // The first round is at most a quarter of the work, so a hopeless case shows itself early.
        const double share = edges_.empty() ? 0.01 + 0.25 * tree_.nodes()[leaf].end / count_ : 1;
        if (pairs_ > share * primsPairs) return std::nullopt;
      }
      takeExits();
    }
    return std::move(edges_);
  }

 private:
  static constexpr int leafSize = FixedDims > 0 ? 16 : 32;
  static constexpr int none = -1;
  static constexpr double unbounded = std::numeric_limits<double>::infinity();

  /// The points of one leaf that are still searching, a bit for each.
  using Seekers = std::uint32_t;

  struct Link {
    double length = unbounded;
    int point = none;
  };
  struct NodeFacts {
    int parent = 0;
    int firstSlot = 0;
    /// The piece that holds all the node's points, if one does.
    int piece = none;
  };

  int dims() const { return FixedDims > 0 ? FixedDims : tree_.points().dims; }

  void startRound() {
    for (int point = 0; point < count_; ++point) {
      pieceOf_[point] = sets_.find(point);
      shortestExit_[point] = {};
    }
    for (int point = 0; point < count_; ++point) {
      Link& nearest = nearestOutside_[point];
      if (nearest.point == none) continue;
      if (pieceOf_[nearest.point] == pieceOf_[point]) {
        nearest.point = none;
      } else if (nearest.length < shortestExit_[pieceOf_[point]].length) {
        shortestExit_[pieceOf_[point]] = {nearest.length, point};
      }
    }
    for (int node = static_cast<int>(nodes_.size()) - 1; node >= 0; --node) {
      const KdTree::Node& shape = tree_.nodes()[node];
      const int piece = pieceOf_[shape.begin];
      const bool whole = shape.isLeaf() ? std::all_of(&pieceOf_[shape.begin], pieceOf_.data() + shape.end,
                                                      [&](int other) { return other == piece; })
                                        : nodes_[shape.left].piece == piece && nodes_[shape.right].piece == piece;
      nodes_[node].piece = whole ? piece : none;
    }
  }

  /// Tied exits can close a cycle. All its edges are then equally long, so any one of them may be left out.
  void takeExits() {
    for (const Link& exit : shortestExit_) {
      if (exit.point == none) continue;
      const int target = nearestOutside_[exit.point].point;
      const int from = sets_.find(exit.point);
      const int to = sets_.find(target);
      if (from == to) continue;
      sets_.unite(from, to);
      const double length = Kind == Measure::squared ? std::sqrt(exit.length) : exit.length;
      edges_.push_back({tree_.rows()[exit.point], tree_.rows()[target], length});
    }
  }

  template <class Visit>
  void forEach(Seekers seekers, Visit visit) const {
    for (; seekers != 0; seekers &= seekers - 1) {
      const int member = std::countr_zero(seekers);
      visit(member, homeBegin_ + member);
    }
  }

  /// The points of a leaf search together: first their own leaf, then the other branch at each level above it.
  void searchFrom(int leaf) {
    home_ = leaf;
    homeBegin_ = tree_.nodes()[leaf].begin;
    Seekers seekers = 0;
    for (int point = homeBegin_; point < tree_.nodes()[leaf].end; ++point) {
      const double exit = shortestExit_[pieceOf_[point]].length;
      if (nearestOutside_[point].point != none || nearestOutside_[point].length >= exit) continue;
      seekers |= 1U << static_cast<unsigned>(point - homeBegin_);
      found_[point - homeBegin_] = {.length = exit};
    }
    if (seekers == 0) return;

    if (nodes_[leaf].piece == none) scan(leaf, seekers);
    double reach = reachOf(seekers);
    for (int node = leaf; node != KdTree::root; node = nodes_[node].parent) {
      const KdTree::Node& parent = tree_.nodes()[nodes_[node].parent];
      const int sibling = parent.left + parent.right - node;
      if (isAllHomePiece(sibling) || gapFromHome(sibling) >= reach) continue;
      searchUnder(sibling, seekers);
      reach = reachOf(seekers);
    }

    forEach(seekers, [&](int member, int point) {
      nearestOutside_[point] = found_[member];
      Link& exit = shortestExit_[pieceOf_[point]];
      if (found_[member].length < exit.length) exit = {found_[member].length, point};
    });
  }

  void searchUnder(int node, Seekers seekers) {
    if (isAllHomePiece(node)) return;
    const double* low = tree_.low(node).data();
    const double* high = tree_.high(node).data();
    Seekers near = 0;
    forEach(seekers, [&](int member, int point) {
      const double* own = tree_.points()[point].data();
      const bool isNear = gap(own, own, low, high) < found_[member].length;
      const bool isOutside = pieceOf_[point] != nodes_[node].piece;
      near |= static_cast<Seekers>(isNear && isOutside) << static_cast<unsigned>(member);
    });
    constexpr int pairsPerBox = 4;
    pairs_ += pairsPerBox * std::popcount(seekers);
    if (near == 0) return;

    const KdTree::Node& shape = tree_.nodes()[node];
    if (shape.isLeaf()) {
      scan(node, near);
      return;
    }
    const double* guide = tree_.points()[homeBegin_ + std::countr_zero(near)].data();
    const bool leftFirst = gapTo(shape.left, guide, guide) <= gapTo(shape.right, guide, guide);
    searchUnder(leftFirst ? shape.left : shape.right, near);
    searchUnder(leftFirst ? shape.right : shape.left, near);
  }

  void scan(int leaf, Seekers seekers) {
    const KdTree::Node shape = tree_.nodes()[leaf];
    std::array<double, leafSize> lengths;
    forEach(seekers, [&](int member, int point) {
      Link best = found_[member];
      const double least =
          blocks_.measure(Kind, tree_.points()[point], nodes_[leaf].firstSlot, shape.size(), lengths.data());
      if (least >= best.length) return;
      const int piece = pieceOf_[point];
      for (int other = shape.begin; other < shape.end; ++other) {
        const double length = lengths[other - shape.begin];
        const bool isBetter = (length < best.length) & (pieceOf_[other] != piece);
        best.length = isBetter ? length : best.length;
        best.point = isBetter ? other : best.point;
      }
      found_[member] = best;
    });
    pairs_ += shape.size() * std::popcount(seekers);
  }

  double reachOf(Seekers seekers) const {
    double reach = 0;
    forEach(seekers, [&](int member, int) { reach = std::max(reach, found_[member].length); });
    return reach;
  }

  bool isAllHomePiece(int node) const {
    return nodes_[node].piece != none && nodes_[node].piece == nodes_[home_].piece;
  }

  double gapFromHome(int node) const { return gapTo(node, tree_.low(home_).data(), tree_.high(home_).data()); }
  double gapTo(int node, const double* low, const double* high) const {
    return gap(low, high, tree_.low(node).data(), tree_.high(node).data());
  }

  /// Between two boxes. It adds the columns in the order of a distance, so rounding never takes it above one.
  double gap(const double* lowA, const double* highA, const double* lowB, const double* highB) const {
    double sum = 0;
    for (int column = 0; column < dims(); ++column) {
      const double below = lowB[column] - highA[column];
      const double above = lowA[column] - highB[column];
      // Twice the positive part of each, without a branch.
      const double step = 0.5 * ((below + std::abs(below)) + (above + std::abs(above)));
      sum += Kind == Measure::squared ? step * step : step;
    }
    return sum;
  }

  KdTree tree_;
  int count_;
  Progress progress_;
  PairPacer pacer_;
  DisjointSets sets_;
  std::vector<int> pieceOf_;
  /// For each point. Where no point is given, the length is a lower bound, because pieces only grow.
  std::vector<Link> nearestOutside_;
  /// For each piece, with the point at which it leaves.
  std::vector<Link> shortestExit_;
  std::vector<NodeFacts> nodes_;
  std::vector<int> leaves_;
  PointBlocks blocks_;
  std::vector<Join> edges_;
  /// The work so far.
  double pairs_ = 0;

  /// The leaf that is searching, and the best that each of its points has found.
  int home_ = 0;
  int homeBegin_ = 0;
  std::array<Link, leafSize> found_;
};

}  // namespace

std::optional<std::vector<Join>> spanByBoruvka(const Points& points, Metric metric, const Progress& progress) {
  if (metric == Metric::manhattan) return Boruvka<Measure::manhattan, 0>(points, progress).run();
  if (points.dims == 2) return Boruvka<Measure::squared, 2>(points, progress).run();
  return Boruvka<Measure::squared, 0>(points, progress).run();
}

}  // namespace shoal::hierarchy
