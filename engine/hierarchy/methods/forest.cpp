#include "engine/hierarchy/methods/forest.hpp"

#include <algorithm>

namespace shoal::hierarchy {

void sortByHeight(std::vector<Join>& joins) { std::ranges::stable_sort(joins, {}, &Join::height); }

Forest::Forest(int leaves, Edges edges) : tree_{.leaves = leaves}, edges_(edges), sets_(leaves), nodeOfSet_(leaves) {
  std::iota(nodeOfSet_.begin(), nodeOfSet_.end(), 0);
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

void Forest::joinByHeight(std::vector<Join> joins) {
  std::vector<double> heightOf(tree_.leaves);
  for (Join& next : joins) {
    next.height = std::max({next.height, heightOf[next.a], heightOf[next.b]});
    heightOf[std::min(next.a, next.b)] = next.height;
  }
  sortByHeight(joins);
  for (const Join& next : joins) join(next);
}

}  // namespace shoal::hierarchy
