#include <algorithm>

#include "engine/dbscan/explain.hpp"
#include "engine/dbscan/k_distances.hpp"
#include "engine/exercises/tasks.hpp"

namespace shoal::exercises {
namespace {

DbscanTrace traceUnder(const Problem& problem, Method method) {
  return dbscan(spaceUnder(problem, method), densityUnder(problem, method));
}

/// The groups that form if every point, core or not, passes its cluster on.
Labels chainedGroups(const Problem& problem) { return dbscan(problem.space(), {problem.density.eps, 1}).labels; }

}  // namespace

DbscanOptions densityUnder(const Problem& problem, Method method) {
  DbscanOptions options = problem.density;
  if (method == Method::withoutItself) ++options.minPts;
  if (method == Method::strictlyInside) options.eps *= 1 - 1000 * tieTolerance;
  if (method == Method::epsAsDiameter) options.eps /= 2;
  return options;
}

Finding finders::neighbours(const Problem& problem, Slots slots, Method method) {
  std::vector<int> near = neighboursOf(spaceUnder(problem, method), densityUnder(problem, method), problem.subject[0]);
  if (method == Method::withoutItself) std::erase(near, problem.subject[0]);
  return eachOf(slots, [&](int each) { return std::ranges::binary_search(near, each); });
}

Finding finders::roles(const Problem& problem, Slots slots, Method method) {
  const DbscanTrace trace = traceUnder(problem, method);
  const Labels groups = method == Method::borderGrows ? chainedGroups(problem) : Labels{};
  std::vector<bool> hasCore(groups.size());
  for (std::size_t each = 0; each < groups.size(); ++each) {
    if (trace.core[each]) hasCore[groups[each]] = true;
  }
  return eachOf(slots, [&](int each) {
    const bool reached = groups.empty() ? trace.labels[each] != noise : static_cast<bool>(hasCore[groups[each]]);
    const bool isBorder = reached && method != Method::borderAsNoise;
    return std::to_underlying(trace.core[each] ? Role::core : isBorder ? Role::border : Role::outlier);
  });
}

Finding finders::grow(const Problem& problem, Slots slots, Method method) {
  const int first = problem.subject[0];
  const DbscanOptions options = densityUnder(problem, method);
  const DbscanTrace trace = traceUnder(problem, method);
  const Labels groups = method == Method::borderGrows ? chainedGroups(problem) : Labels{};
  const auto isOwnCore = [&](int each) {
    return trace.core[first] && trace.core[each] && trace.labels[each] == trace.labels[first];
  };
  return eachOf(slots, [&](int each) {
    if (!problem.labels.empty() && problem.labels[each] != noise && method != Method::takesClaimed) return false;
    if (method == Method::borderGrows) return groups[each] == groups[first];
    if (method == Method::neighboursOnly) return problem.space().distance(first, each) <= options.reach();
    if (trace.core[each] || method == Method::borderAsNoise) return isOwnCore(each);
    // Not the run's own label: this cluster may be growing before one that took the row in that run.
    return std::ranges::any_of(neighboursOf(problem.space(), options, each), isOwnCore);
  });
}

Finding finders::reach(const Problem& problem, Slots slots, Method method) {
  const KDistances sorted = kDistances(spaceUnder(problem, method), densityUnder(problem, method).minPts);
  return eachOf(slots, [&](int each) {
    const double least = sorted.distances[std::ranges::find(sorted.rows, each) - sorted.rows.begin()];
    return method == Method::squared ? least * least : least;
  });
}

Finding finders::eps(const Problem& problem, Slots /*slots*/, Method method) {
  return levelAbove(kDistances(problem.space(), problem.density.minPts).distances,
                    problem.k + (method == Method::oneTooMany) - (method == Method::oneTooFew));
}

}  // namespace shoal::exercises
