#pragma once

#include <algorithm>
#include <limits>
#include <vector>

#include "engine/hierarchy/methods/forest.hpp"

namespace shoal::hierarchy {

struct Neighbour {
  static constexpr int none = -1;

  int cluster = none;
  double distance = std::numeric_limits<double>::infinity();
};

/// The nearest-neighbour chain: walk from a cluster to its nearest neighbour, and on, until two are each other's
/// nearest, and merge those. Under complete, average and Ward linkage no merge brings a cluster closer to another, so
/// these are the merges of AGNES in another order, and they are found in at most 4n searches.
///
/// `Clusters` gives each cluster a number below `numbers`, of which 0 is in use, and has
///   count();
///   nearest(cluster, known), which gives `known` unless another cluster is strictly closer;
///   merge(a, b), for a < b, after which the union is a.
template <class Clusters>
std::vector<Join> followNeighbourChain(Clusters& clusters, int numbers) {
  std::vector<Join> joins;
  joins.reserve(clusters.count());
  // Each link holds its distance from the link before.
  std::vector<Neighbour> chain;
  std::vector<bool> inChain(numbers);
  const auto extend = [&](Neighbour link) {
    chain.push_back(link);
    inChain[link.cluster] = true;
  };

  int start = 0;
  int linksDropped = 0;
  while (clusters.count() > 1) {
    if (chain.empty()) extend({.cluster = start});
    const Neighbour tip = chain.back();
    const Neighbour previous =
        chain.size() > 1 ? Neighbour{chain[chain.size() - 2].cluster, tip.distance} : Neighbour{};
    const Neighbour nearest = clusters.nearest(tip.cluster, previous);
    // Only rounding can make an earlier link nearer than the previous one, and then they are tied.
    if (!inChain[nearest.cluster]) {
      extend(nearest);
      continue;
    }
    const auto [a, b] = std::minmax(tip.cluster, previous.cluster);
    joins.push_back({a, b, tip.distance});
    clusters.merge(a, b);
    inChain[a] = inChain[b] = false;
    chain.resize(chain.size() - 2);
    start = a;

    // Working back along a long chain leaves many half-grown clusters behind, each with its line of the table.
    // Growing outwards from here does not, and the dropped links cost at most n more searches.
    constexpr int longChain = 64;
    if (std::ssize(chain) > longChain && linksDropped + std::ssize(chain) <= numbers) {
      linksDropped += static_cast<int>(chain.size());
      for (const Neighbour& link : chain) inChain[link.cluster] = false;
      chain.clear();
    }
  }
  return joins;
}

}  // namespace shoal::hierarchy
