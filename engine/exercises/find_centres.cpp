#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

#include "engine/exercises/tasks.hpp"
#include "engine/kmeans/kmedoids.hpp"
#include "engine/metrics/costs.hpp"

namespace shoal::exercises {
namespace {

Contest centresFor(const Problem& problem, int row, Method method) {
  if (method == Method::unchanged) return {{{problem.labels[row]}}};
  const Space space = spaceUnder(problem, method);
  Contest contest;
  contest.candidates.reserve(problem.centreCount());
  for (int centre = 0; centre < problem.centreCount(); ++centre) {
    contest.candidates.push_back(
        {centre, problem.centres.empty() ? space.distance(row, problem.chosen[centre])
                                         : measure(problem, method, (*problem.points)[row], problem.centres[centre])});
  }
  return contest;
}

/// What is taken for the mean of one coordinate.
double mistakenMean(std::vector<double> values, double old, Method method) {
  if (values.empty() || method == Method::unchanged) return old;
  std::ranges::sort(values);
  const std::size_t count = values.size();
  if (method == Method::median) return (values[(count - 1) / 2] + values[count / 2]) / 2;
  if (method == Method::midrange) return (values.front() + values.back()) / 2;
  const double total = std::accumulate(values.begin(), values.end(), 0.0);
  return method == Method::sum ? total : (total + old) / static_cast<double>(count + 1);
}

PickOdds oddsOfNext(const Problem& problem, Method method, Seeding seeding) {
  const Seeds seeds{method == Method::lastCentreOnly ? std::vector{problem.chosen.back()} : problem.chosen};
  return oddsOfPick(spaceUnder(problem, method), seeding, seeds, static_cast<int>(seeds.rows.size()));
}

}  // namespace

Point centreAt(const Problem& problem, int centre) {
  return problem.centres.empty() ? (*problem.points)[problem.chosen[centre]] : problem.centres[centre];
}

Mixture mixtureOf(const Problem& problem) {
  Mixture mixture;
  for (int index = 0; index < problem.centres.size(); ++index) {
    const double deviation = problem.numbers[2 * index + 1];
    mixture.components.push_back({problem.numbers[2 * index], {problem.centres[index][0]}, {deviation * deviation}});
  }
  return mixture;
}

Finding finders::assign(const Problem& problem, Slots slots, Method method) {
  Finding finding;
  finding.contests.reserve(slots.size());
  for (const int each : slots) finding.contests.push_back(centresFor(problem, each, method));
  return finding;
}

Finding finders::move(const Problem& problem, Slots slots, Method method) {
  const Points& points = *problem.points;
  if (method == Method::right) return {movedToMeans(points, problem.labels, problem.centres).select(slots).values};
  const auto clusters = problem.clusters();
  Finding finding;
  for (const int cluster : slots) {
    for (int column = 0; column < points.dims; ++column) {
      const Finding values = eachOf(clusters[cluster], [&](int member) { return points[member][column]; });
      finding.values.push_back(mistakenMean(values.values, problem.centres[cluster][column], method));
    }
  }
  return finding;
}

Finding finders::changes(const Problem& problem, Slots slots, Method method) {
  if (method == Method::unchanged) return {std::vector<double>(slots.size())};
  Finding finding = assign(problem, slots, method);
  for (std::size_t slot = 0; slot < slots.size(); ++slot) {
    for (Candidate& centre : finding.contests[slot].candidates) {
      centre = {centre.a == problem.labels[slots[slot]] ? 0 : 1, centre.score, centre.a};
    }
  }
  return finding;
}

Finding finders::error(const Problem& problem, Slots /*slots*/, Method method) {
  const double squares = squaredError(*problem.points, problem.labels, problem.centres);
  if (method == Method::right) return {{squares}};
  if (method == Method::averaged) return {{squares / problem.size()}};
  double total = 0;
  for (int each = 0; each < problem.size(); ++each) {
    total += measure(problem, method, (*problem.points)[each], problem.centres[problem.labels[each]]);
  }
  return {{total}};
}

Finding finders::empty(const Problem& problem, Slots slots, Method method) {
  const Points& points = *problem.points;
  if (method == Method::farthest) {
    const Points middle = movedToMeans(points, Labels(points.size()), Points::zeros(1, points.dims));
    return greatestOf(slots, [&](int centre) { return shoal::distance(problem.centres[centre], middle[0]); });
  }
  const Labels labels = nearestCentres(points, problem.centres);
  return leastOf(slots, [&](int centre) { return static_cast<double>(std::ranges::count(labels, centre)); });
}

Finding finders::farthest(const Problem& problem, Slots slots, Method method) {
  if (method == Method::summedDistances) {
    return greatestOf(slots, [&](int each) {
      double total = 0;
      for (const int centre : problem.chosen) total += problem.space().distance(each, centre);
      return total;
    });
  }
  const PickOdds next = oddsOfNext(problem, method, Seeding::farthestFirst);
  return greatestOf(slots, [&](int each) { return next.distances[each]; });
}

Finding finders::odds(const Problem& problem, Slots slots, Method method) {
  const PickOdds next =
      oddsOfNext(problem, method, method == Method::evenOdds ? Seeding::randomPoints : Seeding::kmeansPlusPlus);
  const double total = std::accumulate(next.distances.begin(), next.distances.end(), 0.0);
  return eachOf(slots, [&](int each) {
    return 100 * (method == Method::notSquared ? next.distances[each] / total : next.probabilities[each]);
  });
}

Finding finders::medoid(const Problem& problem, Slots slots, Method method) {
  const Labels labels = problem.clusterLabels();
  if (method != Method::nearestToMean) {
    return leastOf(slots, [&](int each) { return costAsMedoid(spaceUnder(problem, method), labels, each); });
  }
  const Points members = problem.points->select(problem.clusters()[problem.subjectCluster()]);
  const Points mean = movedToMeans(members, Labels(members.size()), Points::zeros(1, members.dims));
  return leastOf(slots, [&](int each) { return shoal::distance((*problem.points)[each], mean[0]); });
}

Finding finders::elbow(const Problem& problem, Slots slots, Method method) {
  const std::vector<double>& errors = problem.numbers;
  if (method == Method::leastError) return leastOf(slots, [&](int k) { return errors[k - 1]; });
  const auto dropTo = [&](int k) { return k == 1 ? 0 : errors[k - 2] - errors[k - 1]; };
  if (method == Method::biggestDrop) return greatestOf(slots, dropTo);
  // The bend is where a centre saves the most, compared with what the next one saves.
  return greatestOf(slots, [&](int k) { return k == std::ssize(errors) ? 0 : dropTo(k) / dropTo(k + 1); });
}

Finding finders::roundCost(const Problem& problem, Slots slots, Method method) {
  const auto n = static_cast<int>(problem.numbers[0]);
  const auto k = static_cast<int>(problem.numbers[1]);
  const double round = method == Method::allPairs ? cost::singleLinkageBySpanningTree(n) : cost::kmeansRound(n, k);
  const auto power = [](double base, int exponent) {
    double product = 1;
    for (int done = 0; done < exponent; ++done) product *= base;
    return product;
  };
  return eachOf(slots, [&](int part) {
    if (part == 2) return method == Method::swapped ? power(n, k) : power(k, n);
    return part == 0 || method == Method::oneRound ? round : round * problem.numbers[2];
  });
}

Finding finders::shares(const Problem& problem, Slots slots, Method method) {
  Mixture mixture = mixtureOf(problem);
  if (method == Method::withoutWeights) {
    for (Gaussian& component : mixture.components) component.weight = 1.0 / problem.centres.size();
  }
  const Points all = responsibilities(*problem.points, mixture);
  const double most = std::ranges::max(all[0]);
  return eachOf(slots, [&](int component) {
    const double share = all[0][component];
    return 100 * (method == Method::hardShares ? static_cast<double>(share == most) : share);
  });
}

}  // namespace shoal::exercises
