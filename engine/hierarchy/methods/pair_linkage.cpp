#include <algorithm>
#include <limits>
#include <utility>

#include "engine/core/row_set.hpp"
#include "engine/core/up_to.hpp"
#include "engine/hierarchy/methods/linkages.hpp"
#include "engine/hierarchy/methods/neighbour_chain.hpp"
#include "engine/hierarchy/methods/pair_pacer.hpp"

namespace shoal::hierarchy {
namespace {

/// The table of distances between the current clusters. A line of it is kept only for a cluster of several rows, and
/// for the few lone rows last looked at; other lines are measured when they are needed. The chain works on one
/// neighbourhood at a time, so few lines exist at once and they stay in the cache.
class ShrinkingTable {
 public:
  ShrinkingTable(const Space& space, Linkage linkage, const Progress& progress)
      : linkage_(linkage),
        slots_(space),
        slotOf_(upTo(space.size())),
        sizes_(space.size(), 1),
        lineOf_(space.size(), noLine),
        pacer_(progress, space, 0.5 * space.size() * space.size()) {}

  int count() const { return slots_.size(); }
  double between(int a, int b) { return line(a)[slotOf_[b]]; }

  Neighbour nearest(int cluster, Neighbour known) {
    const std::vector<double>& distances = line(cluster);
    const int slot = positionOfLeast(distances);
    pacer_.advance(0, count());
    return distances[slot] < known.distance ? Neighbour{slots_[slot], distances[slot]} : known;
  }

  void merge(int a, int b) {
    line(a);
    line(b);
    update(a, b);
    sizes_[a] += sizes_[b];
    dropLine(b);

    const int kept = slotOf_[a];
    const int freed = slotOf_[b];
    std::vector<double>& merged = lines_[lineOf_[a]].distances;
    merged[kept] = toItself;
    for (Line& other : lines_) other.distances[kept] = merged[slotOf_[other.cluster]];
    for (Line& other : lines_) {
      other.distances[freed] = other.distances.back();
      other.distances.pop_back();
    }
    slotOf_[slots_[count() - 1]] = freed;
    slots_.remove(freed);
    pacer_.advance(count(), count());
  }

 private:
  static constexpr int noLine = -1;
  static constexpr double toItself = std::numeric_limits<double>::infinity();
  static constexpr std::size_t mostLoneLines = 16;

  struct Line {
    int cluster = 0;
    /// One for each slot.
    std::vector<double> distances;
  };

  /// The Lance-Williams update, into the line of `a`.
  void update(int a, int b) {
    std::vector<double>& fromA = lines_[lineOf_[a]].distances;
    std::vector<double>& fromB = lines_[lineOf_[b]].distances;
    if (linkage_ == Linkage::complete) {
      std::ranges::transform(fromA, fromB, fromA.begin(), [](double x, double y) { return std::max(x, y); });
      return;
    }
    // Moving from the larger cluster's distance towards the smaller's keeps equal distances exactly equal.
    if (sizes_[a] < sizes_[b]) std::swap(fromA, fromB);
    const double share = static_cast<double>(std::min(sizes_[a], sizes_[b])) / (sizes_[a] + sizes_[b]);
    std::ranges::transform(fromA, fromB, fromA.begin(), [share](double x, double y) { return x + (y - x) * share; });
  }

  const std::vector<double>& line(int cluster) {
    if (sizes_[cluster] == 1) keepAmongLoneLines(cluster);
    if (lineOf_[cluster] == noLine) {
      Line fresh{cluster, std::exchange(spare_, {})};
      slots_.distancesFrom(cluster, fresh.distances);
      for (const Line& other : lines_) fresh.distances[slotOf_[other.cluster]] = other.distances[slotOf_[cluster]];
      fresh.distances[slotOf_[cluster]] = toItself;
      lineOf_[cluster] = static_cast<int>(lines_.size());
      lines_.push_back(std::move(fresh));
    }
    return lines_[lineOf_[cluster]].distances;
  }

  void keepAmongLoneLines(int row) {
    std::erase_if(lone_, [&](int other) { return other == row || sizes_[other] > 1 || lineOf_[other] == noLine; });
    if (lone_.size() == mostLoneLines) {
      dropLine(lone_.front());
      lone_.erase(lone_.begin());
    }
    lone_.push_back(row);
  }

  void dropLine(int cluster) {
    const int line = lineOf_[cluster];
    lineOf_[lines_.back().cluster] = line;
    lineOf_[cluster] = noLine;
    std::swap(lines_[line], lines_.back());
    spare_ = std::move(lines_.back().distances);
    lines_.pop_back();
  }

  Linkage linkage_;
  RowSet slots_;
  std::vector<int> slotOf_;
  std::vector<int> sizes_;
  std::vector<int> lineOf_;
  std::vector<Line> lines_;
  /// The lone rows that have a line, the least recently used first.
  std::vector<int> lone_;
  std::vector<double> spare_;
  PairPacer pacer_;
};

}  // namespace

Tree pairLinkage(const Space& space, Linkage linkage, std::span<const RowPair> first, const Progress& progress) {
  Forest forest(space.size());
  ShrinkingTable table(space, linkage, progress);
  for (const auto [a, b] : first) {
    forest.join({a, b, table.between(a, b)});
    table.merge(a, b);
  }
  forest.joinByHeight(followNeighbourChain(table, space.size()), progress.part(1, 1));
  return std::move(forest).tree();
}

}  // namespace shoal::hierarchy
