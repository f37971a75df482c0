#include "engine/hierarchy/methods/forest.hpp"

#include <algorithm>

#include "engine/core/up_to.hpp"

namespace shoal::hierarchy {
namespace {

constexpr std::size_t joinsPerReport = 16384;

}  // namespace

void sortByHeight(std::vector<Join>& joins, const Progress& progress) {
  const auto isLower = [](const Join& a, const Join& b) { return a.height < b.height; };
  // Runs are sorted and then merged in pairs, so that there is somewhere to report from.
  const auto at = [&](std::size_t position) { return joins.begin() + std::min(position, joins.size()); };
  for (std::size_t first = 0; first < joins.size(); first += joinsPerReport) {
    std::stable_sort(at(first), at(first + joinsPerReport), isLower);
    progress.report(0.7 * static_cast<double>(first) / static_cast<double>(joins.size()));
  }
  for (std::size_t run = joinsPerReport; run < joins.size(); run *= 2) {
    for (std::size_t first = 0; first + run < joins.size(); first += 2 * run) {
      std::inplace_merge(at(first), at(first + run), at(first + 2 * run), isLower);
      progress.report(0.7);
    }
  }
}

Forest::Forest(int leaves, Edges edges)
    : tree_{.leaves = leaves}, edges_(edges), sets_(leaves), nodeOfSet_(upTo(leaves)) {
  tree_.merges.reserve(leaves - 1);
  if (edges == Edges::kept) tree_.edges.reserve(leaves - 1);
}

void Forest::join(Join join) {
  const int setA = sets_.find(join.a);
  const int setB = sets_.find(join.b);
  if (setA == setB) return;
  int left = nodeOfSet_[setA];
  int right = nodeOfSet_[setB];
  if (left > right) {
    std::swap(left, right);
    std::swap(join.a, join.b);
  }
  nodeOfSet_[sets_.unite(setA, setB)] = tree_.nodeCount();
  tree_.merges.push_back({left, right, join.height, tree_.sizeOf(left) + tree_.sizeOf(right)});
  if (edges_ == Edges::kept) tree_.edges.push_back({join.a, join.b});
}

void Forest::joinAll(std::span<const Join> joins, const Progress& progress) {
  for (std::size_t done = 0; done < joins.size(); ++done) {
    if (done % joinsPerReport == 0) progress.report(static_cast<double>(done) / static_cast<double>(joins.size()));
    join(joins[done]);
  }
}

void Forest::joinByHeight(std::vector<Join> joins, const Progress& progress) {
  std::vector<double> heightOf(tree_.leaves);
  for (Join& next : joins) {
    next.height = std::max({next.height, heightOf[next.a], heightOf[next.b]});
    heightOf[next.a] = heightOf[next.b] = next.height;
  }
  sortByHeight(joins, progress.part(0, 0.5));
  joinAll(joins, progress.part(0.5, 1));
}

}  // namespace shoal::hierarchy
