#include <algorithm>
#include <cmath>
#include <numeric>

#include "engine/exercises/drafting.hpp"
#include "engine/exercises/tasks.hpp"
#include "engine/metrics/standardise.hpp"

namespace shoal::exercises {
namespace {

Points withThirdColumn(const Points& flat, const Dice& dice) {
  Points solid{.dims = 3};
  for (int row = 0; row < flat.size(); ++row)
    solid.append(std::array{flat[row][0], flat[row][1], 1.0 * dice.between(0, 8)});
  return solid;
}

}  // namespace

bool drafters::distance(Problem& problem, const Dice& dice) {
  const Points points = dice.scatter(dice.byLevel(3, 4, 4));
  setPoints(problem, dice.level == 3 ? withThirdColumn(points, dice) : points);
  problem.subject = {0};
  if (dice.level > 1 && dice.variety < 0.35) problem.metric = Metric::manhattan;
  // Along a grid line, the metrics agree and there is nothing to work out.
  for (int row = 1; row < problem.size(); ++row) {
    if (!std::ranges::equal((*problem.points)[0], (*problem.points)[row], std::not_equal_to{})) return false;
  }
  return dice.level > 1 || timesInAnswer(problem, 5) + timesInAnswer(problem, 10) == 1;
}

bool drafters::nearest(Problem& problem, const Dice& dice) {
  Points points = dice.scatter(dice.byLevel(5, 6, 5));
  // The subject is in the middle, with room around it, so that several are in the running.
  points[0][0] = dice.between(4, 6);
  points[0][1] = dice.between(3, 5);
  for (int row = 1; row < points.size(); ++row) {
    if (shoal::distance(points[0], points[row]) < 2) return false;
  }
  setPoints(problem, dice.level == 3 ? withThirdColumn(points, dice) : points);
  problem.subject = {0};
  if (dice.level == 2) problem.metric = Metric::manhattan;
  return (dice.level == 1 || catches(problem, dice.level == 2 ? Method::euclidean : Method::twoColumns)) &&
         isClear(problem, dice);
}

bool drafters::standardise(Problem& problem, const Dice& dice) {
  Points values = dice.line(dice.byLevel(5, 5, 6), dice.byLevel(13, 12, 20));
  const auto total = static_cast<int>(std::accumulate(values.values.begin(), values.values.end(), 0.0));
  if (total % values.size() != 0) return false;
  const double deviation = standardisationOf(values).scales[0];
  if (tied(deviation, std::round(deviation)) != (dice.level == 1)) return false;
  setPoints(problem, dice.shuffled(values));
  problem.asked = dice.some(allSlots(problem), dice.byLevel(2, 2, 3));
  problem.tolerance = 0.02;
  return catches(problem, Method::sampleDeviation);
}

bool drafters::silhouette(Problem& problem, const Dice& dice) {
  if (dice.level == 1) {
    setPoints(problem, dice.line(5, 14));
    problem.labels = dice.variety < 0.5 ? Labels{0, 0, 0, 1, 1} : Labels{0, 0, 1, 1, 1};
  } else {
    dice.groups(problem, dice.level == 2 ? std::vector{3, 3} : std::vector{3, 2, 2}, 2);
    tabulate(problem, 2);
  }
  problem.subject = {dice.random.below(problem.size())};
  problem.tolerance = 0.02;
  return std::ranges::count(problem.labels, problem.labels[problem.subject[0]]) == 3 &&
         catches(problem, Method::swapped) && (dice.level < 3 || catches(problem, Method::allOtherClusters));
}

}  // namespace shoal::exercises
