#include <algorithm>

#include "engine/exercises/drafting.hpp"
#include "engine/exercises/tasks.hpp"

// On the grid, no distance is within 0.16 of an eps of 1.7, 2, 2.5 or 3 unless it equals it.
namespace shoal::exercises {
namespace {

int countOf(const Values& roles, Role role) {
  return static_cast<int>(std::ranges::count(roles, std::optional<double>(std::to_underlying(role))));
}

bool hasEveryRole(const Problem& problem, int least) {
  const Values roles = solve(problem);
  return countOf(roles, Role::core) >= least && countOf(roles, Role::border) >= least &&
         countOf(roles, Role::outlier) >= 1;
}

/// Two tight groups with one point between them that both can reach, and some others at random.
Points withSharedBorder(const Dice& dice, int others) {
  Points points{{4, 3}};
  for (const double side : {-1, 1}) {
    const double y = 3 + dice.between(-1, 1);
    points.append(std::array{4 + side, y});
    for (const int step : dice.random.subset(3, 2)) points.append(std::array{4 + 2 * side, y + step - 1});
  }
  const Points rest = dice.scatter(others, {8, 6}, points);
  points.values.insert(points.values.end(), rest.values.begin(), rest.values.end());
  return dice.shuffled(points);
}

}  // namespace

bool drafters::neighbours(Problem& problem, const Dice& dice) {
  setPoints(problem, dice.scatter(dice.byLevel(7, 9, 10), dice.byLevel<Extent>({6, 4}, {6, 4}, {7, 5})));
  problem.density.eps = dice.byLevel(2.5, 2.0, 3.0);
  if (dice.level == 3) problem.metric = Metric::manhattan;
  problem.subject = {dice.random.below(problem.size())};
  const int count = timesInAnswer(problem, 1);
  return count >= 3 && count <= 5 &&
         (dice.level == 1 || catches(problem, dice.level == 2 ? Method::strictlyInside : Method::euclidean));
}

bool drafters::roles(Problem& problem, const Dice& dice) {
  setPoints(problem, dice.scatter(dice.byLevel(6, 8, 11), dice.byLevel<Extent>({4, 3}, {5, 4}, {8, 6})));
  problem.density = dice.byLevel<DbscanOptions>({1.7, 3}, {2, 4}, {2.5, 4});
  return hasEveryRole(problem, 2) && catches(problem, Method::withoutItself) &&
         (dice.level == 1 || catches(problem, dice.level == 2 ? Method::strictlyInside : Method::borderGrows));
}

bool drafters::grow(Problem& problem, const Dice& dice) {
  setPoints(problem, dice.level == 3 ? withSharedBorder(dice, 6)
                                     : dice.scatter(dice.byLevel(8, 11, 0), dice.byLevel<Extent>({5, 3}, {7, 5}, {})));
  problem.density = dice.byLevel<DbscanOptions>({1.7, 3}, {2, 4}, {1.7, 4});
  const DbscanTrace trace = dbscan(problem.space(), problem.density);
  const int cluster = dice.level == 3 ? 1 : 0;
  if (std::ssize(trace.clusters) <= cluster) return false;
  problem.subject = {trace.examined[trace.clusters[cluster].begin]};
  if (cluster > 0) {
    problem.labels = trace.labels;
    for (int& label : problem.labels) label = label == 0 ? 0 : noise;
  }
  const auto joining = std::ranges::count(trace.labels, cluster) - 1;
  return joining >= dice.byLevel(4, 5, 3) && joining <= dice.byLevel(5, 7, 6) &&
         catches(problem, Method::neighboursOnly) &&
         (dice.level == 1 || catches(problem, dice.level == 2 ? Method::borderGrows : Method::takesClaimed));
}

bool drafters::reach(Problem& problem, const Dice& dice) {
  setPoints(problem, dice.scatter(dice.byLevel(5, 7, 9), {8, 6}));
  problem.density.minPts = dice.byLevel(3, 3, 4);
  problem.asked = dice.some(allSlots(problem), dice.level);
  return catches(problem, Method::withoutItself);
}

bool drafters::eps(Problem& problem, const Dice& dice) {
  const int strays = dice.between(2, 4);
  const int count = dice.byLevel(8, 11, 14);
  Points points = dice.scatter(count - strays, dice.byLevel<Extent>({2, 2}, {3, 3}, {4, 4}));
  const std::array shift{dice.between(0, 6), dice.between(0, 4)};
  for (std::size_t index = 0; index < points.values.size(); ++index) points.values[index] += shift[index % 2];
  const Points far = dice.scatter(strays, {12, 10}, points);
  points.values.insert(points.values.end(), far.values.begin(), far.values.end());
  setPoints(problem, dice.shuffled(points));
  problem.density.minPts = dice.byLevel(3, 3, 4);
  problem.k = count - strays;
  const std::vector<double> range = find(problem, formOf(problem)).values;
  return range[1] - range[0] >= dice.byLevel(1.2, 0.8, 0.5);
}

bool drafters::dbscanRun(Problem& problem, const Dice& dice) {
  if (dice.level == 3) {
    setPoints(problem, withSharedBorder(dice, 5));
  } else {
    dice.groups(problem, dice.level == 1 ? std::vector{3, 3, 1} : std::vector{4, 4, 1, 1}, 1);
    problem.labels.clear();
    problem.centres = {};
  }
  problem.density = dice.byLevel<DbscanOptions>({1.7, 3}, {2, 4}, {1.7, 4});
  return dbscan(problem.space(), problem.density).clusters.size() == 2 && hasEveryRole(problem, 2);
}

}  // namespace shoal::exercises
