#include "engine/exercises/finding.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "engine/exercises/tasks.hpp"

namespace shoal::exercises {
namespace {

constexpr double unbounded = std::numeric_limits<double>::infinity();

double bestScore(const Contest& contest) {
  double best = contest.candidates.front().score;
  for (const Candidate& each : contest.candidates) {
    best = contest.highestWins ? std::max(best, each.score) : std::min(best, each.score);
  }
  return best;
}

bool sharesScore(double a, double b) { return a == b || (std::isfinite(a - b) && tied(a, b)); }

bool canTry(const Problem& problem, Method method) {
  using enum Method;
  const bool hasColumns = problem.points && problem.points->dims > 1;
  const bool founding = problem.chosen.empty();
  switch (method) {
    case manhattan:
    case euclidean:
      return hasColumns && metricUnder(problem, method) != problem.metric;
    case squared:
      return hasMeans(problem.space());
    case twoColumns:
      return hasColumns && problem.points->dims > 2 && problem.metric != Metric::cosine;
    case unchanged:
      return !problem.labels.empty() && !std::ranges::contains(problem.labels, noise);
    case nearestToMean:
      return problem.points != nullptr;
    case single:
    case complete:
    case average:
      return linkageUnder(problem, method) != problem.linkage;
    case centroid:
    case ward:
      return linkageUnder(problem, method) != problem.linkage && hasMeans(problem.space());
    case meanOfTwo:
      return problem.linkage == Linkage::average || usesMeans(problem.linkage);
    case errorRise:
      return problem.linkage == Linkage::ward;
    case farthestPair:
      return founding;
    case neverStops:
    case nearestToSplinter:
    case ignoresSplinter:
      return !founding;
    default:
      return true;
  }
}

}  // namespace

std::vector<Candidate> Contest::winners() const {
  const double best = bestScore(*this);
  std::vector<Candidate> found;
  for (const Candidate& each : candidates) {
    if (sharesScore(each.score, best)) found.push_back(each);
  }
  return found;
}

std::vector<Candidate> Contest::ranked() const {
  std::vector<Candidate> sorted = candidates;
  std::ranges::stable_sort(sorted, {}, [&](const Candidate& each) { return highestWins ? -each.score : each.score; });
  return sorted;
}

double Contest::lead() const {
  const double best = bestScore(*this);
  double least = unbounded;
  for (const Candidate& each : candidates) {
    if (!sharesScore(each.score, best)) least = std::min(least, std::abs(each.score - best));
  }
  return least;
}

std::vector<Method> wrongMethods(const Problem& problem) {
  std::vector<Method> methods = rulesOf(problem.task).mistakes;
  std::erase_if(methods, [&](Method method) { return !canTry(problem, method); });
  // Means have no Manhattan linkage to be mistaken for.
  if (usesMeans(problem.linkage) && (problem.task == Task::merge || problem.task == Task::linkage)) {
    std::erase(methods, Method::manhattan);
  }
  return methods;
}

Finding find(const Problem& problem, const Form& form, Method method) {
  return rulesOf(problem.task).find(problem, form.slots, method);
}

Metric metricUnder(const Problem& problem, Method method) {
  if (method == Method::manhattan) return Metric::manhattan;
  return method == Method::euclidean ? Metric::euclidean : problem.metric;
}

Space spaceUnder(const Problem& problem, Method method) {
  return problem.points ? Space(*problem.points, metricUnder(problem, method)) : problem.space();
}

double measure(const Problem& problem, Method method, Point a, Point b) {
  if (method == Method::squared) return squaredDistance(a, b);
  if (method == Method::twoColumns) return distance(a.first(2), b.first(2), problem.metric);
  return distance(a, b, metricUnder(problem, method));
}

double measure(const Problem& problem, Method method, int a, int b) {
  return problem.points ? measure(problem, method, (*problem.points)[a], (*problem.points)[b]) : (*problem.table)[a, b];
}

Finding eachOf(Slots slots, const std::function<double(int)>& valueOf) {
  Finding finding{std::vector<double>(slots.size())};
  std::ranges::transform(slots, finding.values.begin(), std::cref(valueOf));
  return finding;
}

Finding leastOf(Slots slots, const std::function<double(int)>& scoreOf) {
  Finding finding{.contests = std::vector<Contest>(1)};
  finding.contests[0].candidates.reserve(slots.size());
  for (const int slot : slots) finding.contests[0].candidates.push_back({slot, scoreOf(slot)});
  return finding;
}

Finding greatestOf(Slots slots, const std::function<double(int)>& scoreOf) {
  Finding finding = leastOf(slots, scoreOf);
  finding.contests[0].highestWins = true;
  return finding;
}

Finding levelAbove(const std::vector<double>& rising, int count) {
  if (count < 0 || count > std::ssize(rising)) return {{0, 0}};
  return {{count == 0 ? 0 : rising[count - 1], count == std::ssize(rising) ? unbounded : rising[count]}};
}

}  // namespace shoal::exercises
