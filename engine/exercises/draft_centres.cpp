#include <algorithm>
#include <cmath>

#include "engine/exercises/drafting.hpp"
#include "engine/exercises/tasks.hpp"
#include "engine/kmeans/assignment.hpp"
#include "engine/kmeans/restarts.hpp"
#include "engine/metrics/labels.hpp"

namespace shoal::exercises {
namespace {

/// Adds points that are clearly nearer to one centre, but for one exact tie if that is wanted.
Points clearOfCentres(const Dice& dice, const Points& centres, int count, bool withTie) {
  const Points places = dice.scatter(withTie ? 40 : 2 * count, {}, centres);
  Points points;
  for (int row = 0; row < places.size() && points.size() < count; ++row) {
    std::array<double, 3> distances{1e9, 1e9, 1e9};
    for (int centre = 0; centre < centres.size(); ++centre) distances[centre] = distance(places[row], centres[centre]);
    std::ranges::sort(distances);
    const bool wantsTie = withTie && points.empty();
    if (wantsTie ? tied(distances[0], distances[1]) : distances[1] - distances[0] >= clearLead)
      points.append(places[row]);
  }
  return dice.shuffled(points);
}

int smallestCluster(const Labels& labels, int k) {
  return clusterCount(labels) < k ? 0 : std::ranges::min(rowsPerCluster(labels));
}

/// Whole-number places up to two steps from some means.
Points displaced(Points centres, const Dice& dice) {
  for (double& value : centres.values) value = std::max(0.0, std::round(value) + dice.oneOf({-2, -1, 1, 2}));
  return centres;
}

void startSeeding(Problem& problem, const Dice& dice, Points points, int picks, Seeding seeding) {
  setPoints(problem, std::move(points));
  problem.chosen = chooseSeeds(problem.space(), picks, seeding, dice.random.below(100)).rows;
}

}  // namespace

bool drafters::assign(Problem& problem, const Dice& dice) {
  const int k = dice.byLevel(2, 3, 3);
  const int count = dice.byLevel(5, 7, 9);
  problem.centres = dice.scatter(k);
  setPoints(problem, clearOfCentres(dice, problem.centres, count, dice.level > 1 && dice.variety < 0.25));
  return problem.size() == count && smallestCluster(nearestCentres(*problem.points, problem.centres), k) >= 2 &&
         (dice.level < 3 || catches(problem, Method::manhattan)) && isClear(problem, dice);
}

bool drafters::move(Problem& problem, const Dice& dice) {
  dice.groups(problem, dice.byLevel<std::vector<int>>({3, 3}, {4, 3}, {4, 3, 3}), 2, dice.level == 1);
  problem.centres = displaced(problem.centres, dice);
  return !overlaps(*problem.points, problem.centres) &&
         nearestCentres(*problem.points, problem.centres) == problem.labels && catches(problem, Method::median) &&
         catches(problem, Method::midrange);
}

bool drafters::changes(Problem& problem, const Dice& dice) {
  const int k = dice.byLevel(2, 2, 3);
  setPoints(problem, dice.scatter(dice.byLevel(6, 8, 9)));
  const Points start = dice.scatter(k);
  problem.labels = nearestCentres(*problem.points, start);
  if (smallestCluster(problem.labels, k) < 2) return false;
  problem.centres = movedToMeans(*problem.points, problem.labels, start);
  return timesInAnswer(problem, 1) == dice.byLevel(1, 2, 2) && isClear(problem, dice);
}

bool drafters::error(Problem& problem, const Dice& dice) {
  dice.groups(problem, dice.byLevel<std::vector<int>>({2, 2}, {3, 3}, {3, 3, 2}), 2, true);
  return !overlaps(*problem.points, problem.centres) && catches(problem, Method::manhattan);
}

bool drafters::empty(Problem& problem, const Dice& dice) {
  const int k = dice.byLevel(3, 3, 4);
  dice.groups(problem, dice.byLevel<std::vector<int>>({2, 3}, {3, 3}, {3, 3, 2}), 1);
  Points centres = displaced(problem.centres, dice);
  centres.append(dice.scatter(1, {}, centres)[0]);
  problem.centres = dice.shuffled(centres);
  problem.labels.clear();
  std::vector<int> sizes = rowsPerCluster(nearestCentres(*problem.points, problem.centres));
  sizes.resize(k);
  Problem assigning = problem;
  assigning.task = Task::assign;
  return std::ranges::count(sizes, 0) == 1 && !overlaps(*problem.points, problem.centres) &&
         catches(problem, Method::farthest) == (dice.level > 1) && isClear(assigning, {dice.random});
}

bool drafters::farthest(Problem& problem, const Dice& dice) {
  startSeeding(problem, dice, dice.scatter(dice.byLevel(6, 7, 9)), dice.level, Seeding::farthestFirst);
  return (dice.level == 1 || catches(problem, Method::lastCentreOnly)) &&
         (dice.level < 3 || catches(problem, Method::summedDistances)) && isClear(problem, dice);
}

bool drafters::odds(Problem& problem, const Dice& dice) {
  startSeeding(problem, dice, dice.scatter(dice.byLevel(4, 5, 7), {7, 5}), dice.byLevel(1, 2, 2),
               Seeding::kmeansPlusPlus);
  problem.asked = dice.some(allSlots(problem), dice.byLevel(1, 2, 2));
  problem.tolerance = 1;
  return std::ranges::min(find(problem, formOf(problem)).values) >= 5 && catches(problem, Method::notSquared) &&
         catches(problem, Method::evenOdds) && (dice.level == 1 || catches(problem, Method::lastCentreOnly));
}

bool drafters::medoid(Problem& problem, const Dice& dice) {
  if (dice.level == 1) {
    dice.table(problem, 4);
  } else {
    setPoints(problem, dice.scatter(dice.byLevel(4, 5, 6)));
    problem.metric = Metric::manhattan;
  }
  return (dice.level < 3 || catches(problem, Method::nearestToMean)) && isClear(problem, dice);
}

bool drafters::elbow(Problem& problem, const Dice& dice) {
  const int groups = dice.byLevel(2, 2, 3) + static_cast<int>(dice.variety * dice.byLevel(2, 3, 2));
  // Groups on a wide grid, so that there is a bend. They scatter more at each level, which makes it gentler.
  const Points places = dice.scatter(groups, {2, 1});
  const int reach = dice.byLevel(2, 3, 4);
  Points points;
  for (int row = 0; row < 5 * groups; ++row) {
    for (const double value : places[row % groups]) points.values.push_back(14 * value + dice.between(-reach, reach));
  }
  const ElbowOptions options{dice.byLevel(5, 6, 7), 1, Seeding::farthestFirst};
  for (const ElbowPoint& each : shoal::elbow(points, options)) problem.numbers.push_back(std::round(each.error));
  if (std::ssize(problem.numbers) < options.maxK ||
      std::ranges::adjacent_find(problem.numbers, std::less_equal{}) != problem.numbers.end())
    return false;
  const std::vector<Candidate> bends = find(problem, formOf(problem)).contests[0].ranked();
  // The last real saving must be large enough to see, or the eye finds an earlier bend.
  const double saving = problem.numbers[groups - 2] - problem.numbers[groups - 1];
  return bends[0].a == groups && bends[0].score >= 2 * bends[1].score && saving >= 0.14 * problem.numbers[0];
}

bool drafters::roundCost(Problem& problem, const Dice& dice) {
  const int n = dice.level == 3 ? dice.between(5, 8) : dice.between(2, 9) * dice.byLevel(10, 250, 0);
  const int k = dice.level == 3 ? dice.between(2, 3) : dice.between(3, dice.byLevel(5, 9, 0));
  problem.numbers = {1.0 * n, 1.0 * k, 1.0 * dice.between(3, dice.byLevel(6, 12, 6))};
  if (dice.level < 3) problem.asked = {0, 1};
  return catches(problem, Method::allPairs);
}

bool drafters::shares(Problem& problem, const Dice& dice) {
  const int bells = dice.byLevel(2, 2, 3);
  problem.centres = dice.line(bells, 10);
  setPoints(problem, dice.line(1, 10));
  const int tenths = dice.level == 1 ? 5 : dice.oneOf({2, 3, 4});
  std::vector<int> weights = bells == 2 ? std::vector{tenths, 10 - tenths} : std::vector{tenths, 5 - tenths, 5};
  dice.random.shuffle(weights);
  for (const int weight : weights)
    problem.numbers.insert(problem.numbers.end(), {weight / 10.0, dice.level == 1 ? 2.0 : dice.between(1, 3)});
  problem.tolerance = 1;
  const std::vector<double> percents = find(problem, formOf(problem)).values;
  return std::ranges::min(percents) >= 6 && std::abs(percents[0] - percents[1]) >= 8 &&
         (dice.level == 1 || catches(problem, Method::withoutWeights));
}

bool drafters::kmeansRun(Problem& problem, const Dice& dice) {
  const int k = dice.byLevel(2, 2, 3);
  constexpr int rounds = 3;
  dice.groups(problem, dice.byLevel<std::vector<int>>({3, 2}, {4, 3}, {3, 3, 2}), dice.byLevel(1, 2, 1));
  // The start is tried again on the same points, as few starts take just so many rounds.
  const Labels groups = std::exchange(problem.labels, {});
  for (int tries = 0; tries < 8; ++tries) {
    problem.centres = dice.scatter(k, {}, *problem.points);
    const Labels first = nearestCentres(*problem.points, problem.centres);
    if (smallestCluster(first, k) == 0 || numberedByFirstRow(first) == groups) continue;
    const Labels second = nearestCentres(*problem.points, movedToMeans(*problem.points, first, problem.centres));
    if (numberedByFirstRow(second) == groups && isClearRun(problem, dice, 2 * rounds - 1)) return true;
  }
  return false;
}

}  // namespace shoal::exercises
