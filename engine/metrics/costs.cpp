#include "engine/metrics/costs.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <map>

namespace shoal::cost {
namespace {

double pairs(double n) { return n * (n - 1) / 2; }

}  // namespace

double kmeansRound(int n, int k) { return static_cast<double>(n) * k; }

double dbscanByScanning(int n) { return 2 * pairs(n); }

double singleLinkageByRescanning(int n) { return pairs(n) * (n + 1.0) / 3; }

double singleLinkageByPriorityQueue(int n) {
  if (n < 2) return 0;
  const int levels = std::bit_width(static_cast<std::uint64_t>(pairs(n)) - 1);
  return (pairs(n) + (n - 1.0) * (n - 1.0)) * levels;
}

double singleLinkageBySpanningTree(int n) { return pairs(n); }

double dianaSplit(int size, int splinter) {
  const int fewestAsked = std::max(size - splinter, 2);
  const double asked = pairs(size + 1.0) - pairs(fewestAsked);
  return pairs(size) + asked * (size - 1);
}

double dianaWithEvenSplits(int n) {
  double total = 0;
  // Halving leaves at most two sizes on each level, so clusters of one size are counted together.
  std::map<int, double> clustersOfSize{{n, 1}};
  while (clustersOfSize.rbegin()->first > 1) {
    const auto [size, clusters] = *clustersOfSize.rbegin();
    clustersOfSize.erase(size);
    total += clusters * dianaSplit(size, size / 2);
    clustersOfSize[size / 2] += clusters;
    clustersOfSize[size - size / 2] += clusters;
  }
  return total;
}

}  // namespace shoal::cost
