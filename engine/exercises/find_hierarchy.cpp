#include <algorithm>
#include <limits>
#include <ranges>

#include "engine/exercises/tasks.hpp"
#include "engine/hierarchy/agnes.hpp"
#include "engine/hierarchy/comparison.hpp"
#include "engine/hierarchy/dendrogram.hpp"
#include "engine/kmeans/kmedoids.hpp"
#include "engine/metrics/costs.hpp"

namespace shoal::exercises {
namespace {

double gapBetween(const Problem& problem, Method method, Slots rowsA, Slots rowsB) {
  const Space space = spaceUnder(problem, method);
  // Every linkage agrees about two lone points, and most pairs are such.
  const double gap = rowsA.size() + rowsB.size() == 2
                         ? space.distance(rowsA[0], rowsB[0])
                         : linkageDistance(space, linkageUnder(problem, method), rowsA, rowsB);
  if (method == Method::errorRise) return gap * gap / 2;
  return method == Method::squared ? gap * gap : gap;
}

/// A contest among the pairs of slots that have a score.
Finding closestPair(Slots slots, const std::function<std::optional<double>(int, int)>& scoreOf) {
  Finding finding{.contests = std::vector<Contest>(1)};
  for (std::size_t first = 0; first < slots.size(); ++first) {
    for (const int b : slots.subspan(first + 1)) {
      if (const auto score = scoreOf(slots[first], b))
        finding.contests[0].candidates.push_back({slots[first], *score, b});
    }
  }
  return finding;
}

}  // namespace

Linkage linkageUnder(const Problem& problem, Method method) {
  static_assert(std::to_underlying(Method::ward) - std::to_underlying(Method::single) ==
                std::to_underlying(Linkage::ward));
  if (method < Method::single || method > Method::ward) return problem.linkage;
  return static_cast<Linkage>(std::to_underlying(method) - std::to_underlying(Method::single));
}

std::vector<int> mergedRows(const Problem& problem) {
  const Labels labels = problem.clusterLabels();
  std::vector<int> rows;
  for (int each = 0; each < problem.size(); ++each) {
    if (std::ranges::contains(problem.subject, labels[each])) rows.push_back(each);
  }
  return rows;
}

std::vector<RowPair> edgesSoFar(const Problem& problem) {
  if (problem.labels.empty()) return {};
  std::vector<RowPair> edges = agnesFrom(problem.space(), Linkage::single, problem.labels).edges;
  edges.resize(problem.size() - clusterCount(problem.labels));
  return edges;
}

int meetingOf(const Tree& tree, int a, int b) {
  for (int node = tree.leaves; a != b; ++node) {
    const Merge& merge = tree.mergeOf(node);
    for (int* climber : {&a, &b}) {
      if (*climber == merge.left || *climber == merge.right) *climber = node;
    }
  }
  return a;
}

std::vector<SplinterCandidate> splinterCandidates(const Problem& problem, Slots rows) {
  Labels sides = problem.clusterLabels();
  const int rest = problem.subjectCluster();
  const int group = clusterCount(sides);
  for (const int gone : problem.chosen) sides[gone] = group;
  const auto staying = static_cast<double>(std::ranges::count(sides, rest));
  std::vector<SplinterCandidate> candidates;
  for (const int each : rows) {
    if (each == nobody) continue;
    const double toRest = costAsMedoid(problem.space(), sides, each);
    sides[each] = group;
    const double toGroup = costAsMedoid(problem.space(), sides, each);
    sides[each] = rest;
    SplinterCandidate candidate{each, toRest / (staying - 1),
                                toGroup / std::max<double>(1, std::ssize(problem.chosen))};
    if (tied(candidate.toRest, candidate.toSplinter)) candidate.toSplinter = candidate.toRest;
    candidates.push_back(candidate);
  }
  return candidates;
}

Finding finders::linkage(const Problem& problem, Slots /*slots*/, Method method) {
  const auto clusters = problem.clusters();
  return {{gapBetween(problem, method, clusters[problem.subject[0]], clusters[problem.subject[1]])}};
}

Finding finders::merge(const Problem& problem, Slots slots, Method method) {
  const auto clusters = problem.clusters();
  return closestPair(slots, [&](int a, int b) { return gapBetween(problem, method, clusters[a], clusters[b]); });
}

Finding finders::row(const Problem& problem, Slots slots, Method method) {
  const auto clusters = problem.clusters();
  const std::vector<int> merged = mergedRows(problem);
  return eachOf(slots, [&](int other) {
    const auto from = [&](Slots rows) { return gapBetween(problem, method, rows, clusters[other]); };
    if (method != Method::meanOfTwo) return from(merged);
    return (from(clusters[problem.subject[0]]) + from(clusters[problem.subject[1]])) / 2;
  });
}

Finding finders::heights(const Problem& problem, Slots slots, Method method) {
  const Tree tree = agnes(problem.space(), linkageUnder(problem, method));
  return eachOf(slots, [&](int step) { return tree.merges[step].height; });
}

Finding finders::cut(const Problem& problem, Slots /*slots*/, Method method) {
  const Tree& tree = *problem.tree;
  // After an inversion, a merge is kept only once the cut is above all those under it.
  std::vector<double> kept;
  for (const NodePlace& place : layOut(tree).places | std::views::drop(tree.leaves)) kept.push_back(place.highest);
  std::ranges::sort(kept);
  return levelAbove(kept, tree.leaves - problem.k - (method == Method::oneTooMany) + (method == Method::oneTooFew));
}

Finding finders::join(const Problem& problem, Slots slots, Method method) {
  const Tree& tree = *problem.tree;
  if (method == Method::ownFirstMerge) {
    const Dendrogram layout = layOut(tree);
    return eachOf(slots, [&](int leaf) { return tree.heightOf(layout.places[leaf].parent); });
  }
  return eachOf(slots, [&](int leaf) { return tree.heightOf(meetingOf(tree, problem.subject[0], leaf)); });
}

Finding finders::edge(const Problem& problem, Slots slots, Method method) {
  const Labels pieces = problem.clusterLabels();
  const std::vector<RowPair> drawn = method == Method::closesLoop ? edgesSoFar(problem) : std::vector<RowPair>{};
  return closestPair(slots, [&](int a, int b) -> std::optional<double> {
    const bool isDrawn = std::ranges::contains(drawn, RowPair{a, b}) || std::ranges::contains(drawn, RowPair{b, a});
    if (method == Method::closesLoop ? isDrawn : pieces[a] == pieces[b]) return {};
    return measure(problem, method, a, b);
  });
}

Finding finders::widest(const Problem& problem, Slots slots, Method method) {
  const auto clusters = problem.clusters();
  return greatestOf(slots, [&](int cluster) {
    const std::vector<int>& rows = clusters[cluster];
    if (method == Method::mostPoints) return static_cast<double>(rows.size());
    // A lone row cannot be split, so it loses even to rows that coincide.
    return rows.size() == 1 ? -1 : comparePairs(problem.space(), rows, rows).complete;
  });
}

Finding finders::splinter(const Problem& problem, Slots slots, Method method) {
  if (method == Method::farthestPair) {
    const std::vector<int> cluster = problem.clusters()[problem.subjectCluster()];
    return greatestOf(slots, [&](int each) { return comparePairs(problem.space(), {&each, 1}, cluster).complete; });
  }
  Contest contest{.highestWins = method != Method::nearestToSplinter};
  // A hair above 0, because a row that is as near to the rest as to the group stays.
  if (method == Method::right && !problem.chosen.empty())
    contest.candidates.push_back({nobody, std::numeric_limits<double>::min()});
  for (const SplinterCandidate& each : splinterCandidates(problem, slots)) {
    const double score = method == Method::nearestToSplinter ? each.toSplinter
                         : method == Method::ignoresSplinter ? each.toRest
                                                             : each.gain();
    contest.candidates.push_back({each.row, score});
  }
  return {.contests = {std::move(contest)}};
}

Finding finders::treeCost(const Problem& problem, Slots slots, Method method) {
  const auto n = static_cast<int>(problem.numbers[0]);
  const double ways = method == Method::bothWays ? 2 : 1;
  const std::array parts{ways * cost::singleLinkageBySpanningTree(n),
                         n - (method == Method::allMerges ? 1 : problem.numbers[1]),
                         ways * cost::singleLinkageByRescanning(n)};
  return eachOf(slots, [&](int part) { return parts[part]; });
}

}  // namespace shoal::exercises
