#include "engine/core/kd_tree.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <numeric>
#include <ranges>
#include <utility>

#include <xsimd/xsimd.hpp>

#include "engine/core/fixed_dims.hpp"
#include "engine/core/pacer.hpp"
#include "engine/core/up_to.hpp"

namespace shoal {
namespace {

using Cell = std::uint16_t;

/// For small values from 0; a whole number may go to the one below. Adding the constant leaves the answer in the low
/// bits, which is several times quicker than WebAssembly's checked conversion.
int roundedDown(double value) { return static_cast<int>(std::bit_cast<std::int64_t>((value - 0.5) + 0x1.8p52)); }

/// A box halved several times, each time across its widest side. A cell's number has one bit for each halving, the
/// first one highest, so that sorting points by cell makes all of those splits at once.
class HalvedBox {
 public:
  HalvedBox(Point low, Point high, int halvings) {
    std::vector<double> widths(low.size());
    std::ranges::transform(high, low, widths.begin(), std::minus());
    for (int bit = halvings - 1; bit >= 0; --bit) {
      const int column = static_cast<int>(std::ranges::max_element(widths) - widths.begin());
      auto axis = std::ranges::find(axes_, column, &Axis::column);
      if (axis == axes_.end()) axis = axes_.insert(axis, {.column = column, .low = low[column], .bits = {0}});
      widths[column] /= 2;
      axis->slicesPerUnit = 1 / widths[column];
      std::vector<Cell> bits(2 * axis->bits.size());
      for (std::size_t slice = 0; slice < bits.size(); ++slice)
        bits[slice] = axis->bits[slice / 2] | (slice % 2) << bit;
      axis->bits = std::move(bits);
    }
  }

  bool isTooSmall() const {
    return std::ranges::any_of(axes_, [](const Axis& axis) { return std::isinf(axis.slicesPerUnit); });
  }

  /// `cells` starts as zeros.
  void findCells(const double* points, int dims, std::span<Cell> cells) const {
    for (const Axis& axis : axes_) {
      const double* values = points + axis.column;
      const Cell* bits = axis.bits.data();
      const int last = static_cast<int>(axis.bits.size()) - 1;
      const double low = axis.low;
      const double slicesPerUnit = axis.slicesPerUnit;
      for (std::size_t index = 0; index < cells.size(); ++index) {
        cells[index] |= bits[std::min(roundedDown((values[index * dims] - low) * slicesPerUnit), last)];
      }
    }
  }

 private:
  struct Axis {
    int column = 0;
    double low = 0;
    double slicesPerUnit = 0;
    /// What each slice adds to the number of a cell.
    std::vector<Cell> bits;
  };
  std::vector<Axis> axes_;
};

/// Grows a box to hold `count` points.
void enclose(const double* points, int count, std::span<double> low, std::span<double> high) {
  using Batch = xsimd::batch<double>;
  constexpr std::size_t lanes = Batch::size;
  const std::size_t dims = low.size();
  std::size_t column = 0;
  for (; column + lanes <= dims; column += lanes) {
    Batch least = Batch::load_unaligned(&low[column]);
    Batch most = Batch::load_unaligned(&high[column]);
    for (int index = 0; index < count; ++index) {
      const Batch values = Batch::load_unaligned(points + index * dims + column);
      least = xsimd::min(least, values);
      most = xsimd::max(most, values);
    }
    least.store_unaligned(&low[column]);
    most.store_unaligned(&high[column]);
  }
  for (; column < dims; ++column) {
    Batch least(low[column]);
    Batch most(high[column]);
    for (int index = 0; index < count; ++index) {
      least = xsimd::min(least, Batch(points[index * dims + column]));
      most = xsimd::max(most, Batch(points[index * dims + column]));
    }
    low[column] = least.get(0);
    high[column] = most.get(0);
  }
}

}  // namespace

class KdTree::Builder {
 public:
  Builder(KdTree& tree, int leafSize, const Progress& progress)
      : tree_(tree), dims_(tree.points_.dims), leafSize_(leafSize), pacer_(progress) {}

  /// Makes the node for positions `begin` to `end`, whose points are at `from`: the input, or the tree's own.
  int build(const double* from, int begin, int end, int depth) {
    const int count = end - begin;
    const int node = addNode(begin, end, from);
    inPieces(count, begin, [&](int first, int size) {
      enclose(from + tree_.points_.offset(first), size, tree_.low_[node], tree_.high_[node]);
    });
    if (count <= leafSize_ || std::ranges::equal(tree_.low(node), tree_.high(node))) return node;
    const std::vector<int> starts = sortIntoCells(from, begin, findCells(from, node, depth));
    split(node, starts, depth, leafSize_);
    return node;
  }

  void buildByGroup(const double* input, const Labels& groups) {
    cells_.assign(groups.begin(), groups.end());
    addNode(0, static_cast<int>(groups.size()), input);
    const int cellCount = static_cast<int>(std::bit_ceil(static_cast<unsigned>(clusterCount(groups))));
    split(root, sortIntoCells(input, 0, cellCount), 0, 0);
  }

 private:
  /// Where each cell's points start, and where the last one's end.
  using Starts = std::span<const int>;

  int addNode(int begin, int end, const double* firstPoint) {
    tree_.nodes_.push_back({.begin = begin, .end = end});
    tree_.low_.append(Point(firstPoint, dims_));
    tree_.high_.append(Point(firstPoint, dims_));
    return static_cast<int>(tree_.nodes_.size()) - 1;
  }

  template <class Work>
  void inPieces(int count, int done, Work work) {
    constexpr int piece = 2048;
    for (int first = 0; first < count; first += piece) {
      const int size = std::min(piece, count - first);
      work(first, size);
      pacer_.advance(std::int64_t{size} * dims_, done, tree_.rows_.size());
    }
  }

  /// Fills `cells_`, and returns how many cells there are.
  int findCells(const double* from, int node, int depth) {
    const int count = tree_.nodes_[node].size();
    cells_.assign(count, 0);
    // In many columns the widest side changes with every split, so it pays to look again soon.
    const int halvings = std::min(dims_ <= 4 ? 12 : 2, 1 + std::bit_width(static_cast<unsigned>(count / leafSize_)));
    const HalvedBox box(tree_.low(node), tree_.high(node), halvings);
    // Midpoints give round boxes, but on skewed data they peel off a few points at a time; medians bound the depth.
    constexpr int deepestMidpoint = 40;
    if (depth >= deepestMidpoint || box.isTooSmall()) {
      splitAtMedian(from, node);
      return 2;
    }
    inPieces(count, tree_.nodes_[node].begin, [&](int first, int size) {
      box.findCells(from + tree_.points_.offset(first), dims_, std::span(cells_).subspan(first, size));
    });
    return 1 << halvings;
  }

  void splitAtMedian(const double* from, int node) {
    const Point low = tree_.low(node);
    const Point high = tree_.high(node);
    int widest = 0;
    for (int column = 1; column < dims_; ++column) {
      if (high[column] - low[column] > high[widest] - low[widest]) widest = column;
    }
    std::vector<double> values(cells_.size());
    for (std::size_t index = 0; index < values.size(); ++index) values[index] = from[index * dims_ + widest];
    const auto median = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, median);
    const double threshold = std::max(*median, std::nextafter(low[widest], high[widest]));
    for (std::size_t index = 0; index < values.size(); ++index)
      cells_[index] = from[index * dims_ + widest] >= threshold;
  }

  /// A counting sort.
  std::vector<int> sortIntoCells(const double* from, int begin, int cellCount) {
    const int count = static_cast<int>(cells_.size());
    std::vector<int> starts(cellCount + 1);
    starts[0] = begin;
    for (const Cell cell : cells_) ++starts[cell + 1];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());

    double* const points = tree_.points_.values.data();
    int* const rows = tree_.rows_.data();
    const bool isInput = tree_.nodes_.size() == 1;
    if (!isInput) {
      unsortedPoints_.assign(from, from + tree_.points_.offset(count));
      unsortedRows_.assign(rows + begin, rows + begin + count);
      from = unsortedPoints_.data();
    }
    std::vector<int> next = starts;
    inPieces(count, begin, [&](int first, int size) {
      withFixedDims(dims_, [=, next = next.data(), cells = cells_.data(), old = unsortedRows_.data()](auto dims) {
        for (std::size_t index = first, stop = first + size; index < stop; ++index) {
          const std::size_t position = next[cells[index]]++;
          rows[position] = isInput ? static_cast<int>(index) : old[index];
          for (int column = 0; column < dims; ++column) points[position * dims + column] = from[index * dims + column];
        }
      });
    });
    return starts;
  }

  /// Gives a node its children: the halves of its cells, at the first halving that leaves points on both sides.
  /// Up to `mostTogether` points of several cells may share a leaf.
  void split(int node, Starts starts, int depth, int mostTogether) {
    starts = occupiedPart(starts);
    const int left = subtree(starts.first(starts.size() / 2 + 1), depth + 1, mostTogether);
    const int right = subtree(starts.last(starts.size() / 2 + 1), depth + 1, mostTogether);
    tree_.nodes_[node].left = left;
    tree_.nodes_[node].right = right;
    for (int column = 0; column < dims_; ++column) {
      tree_.low_[node][column] = std::min(tree_.low_[left][column], tree_.low_[right][column]);
      tree_.high_[node][column] = std::max(tree_.high_[left][column], tree_.high_[right][column]);
    }
  }

  static Starts occupiedPart(Starts starts) {
    while (starts.size() > 2) {
      const std::size_t half = starts.size() / 2;
      if (starts[half] != starts.front() && starts[half] != starts.back()) break;
      starts = starts[half] == starts.front() ? starts.last(half + 1) : starts.first(half + 1);
    }
    return starts;
  }

  int subtree(Starts starts, int depth, int mostTogether) {
    const int begin = starts.front();
    const int end = starts.back();
    const double* points = tree_.points_[begin].data();
    if (end - begin <= mostTogether || occupiedPart(starts).size() == 2) return build(points, begin, end, depth);
    const int node = addNode(begin, end, points);
    split(node, starts, depth, mostTogether);
    return node;
  }

  KdTree& tree_;
  int dims_;
  int leafSize_;
  Pacer pacer_;
  std::vector<Cell> cells_;
  std::vector<double> unsortedPoints_;
  std::vector<int> unsortedRows_;
};

KdTree::KdTree(const Points& points, int leafSize, const Progress& progress) : KdTree(points, {}, leafSize, progress) {}

KdTree::KdTree(const Points& points, const Labels& groups, int leafSize, const Progress& progress)
    : points_(Points::zeros(points.size(), points.dims)),
      rows_(points.size()),
      low_{.dims = points.dims},
      high_{.dims = points.dims} {
  Builder builder(*this, leafSize, progress);
  if (std::ranges::adjacent_find(groups, std::not_equal_to()) != groups.end()) {
    builder.buildByGroup(points.values.data(), groups);
  } else {
    builder.build(points.values.data(), 0, points.size(), 0);
  }
  // The first split is what moves the points in.
  if (nodes_[root].isLeaf()) {
    points_ = points;
    rows_ = upTo(points.size());
  }
}

}  // namespace shoal
