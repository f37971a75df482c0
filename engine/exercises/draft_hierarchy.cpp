#include <algorithm>

#include "engine/core/up_to.hpp"
#include "engine/exercises/drafting.hpp"
#include "engine/exercises/tasks.hpp"
#include "engine/hierarchy/agnes.hpp"

namespace shoal::exercises {
namespace {

/// Whole-number tables give averages that differ by as little as this, and are exact on paper.
constexpr double tableLead = 0.2;

void mergeDownTo(Problem& problem, int clusters) {
  problem.labels = cutByCount(agnes(problem.space(), problem.linkage), clusters).labels;
}

/// Its heights are different whole numbers.
std::shared_ptr<const Tree> randomTree(const Dice& dice, int leaves) {
  Tree tree{leaves};
  std::vector<int> open = upTo(leaves);
  for (const int height : dice.random.subset(leaves + 3, leaves - 1)) {
    dice.random.shuffle(open);
    const auto [left, right] = std::minmax({open[0], open.back()});
    open.pop_back();
    open[0] = tree.nodeCount();
    tree.merges.push_back({left, right, height + 1.0, tree.sizeOf(left) + tree.sizeOf(right)});
  }
  return std::make_shared<const Tree>(std::move(tree));
}

Method rivalLinkage(Linkage linkage) { return linkage == Linkage::single ? Method::complete : Method::single; }

Linkage linkageOfLevel(const Dice& dice) { return dice.byLevel(Linkage::single, Linkage::complete, Linkage::average); }

}  // namespace

bool drafters::linkage(Problem& problem, const Dice& dice) {
  const bool other = dice.variety < 0.5;
  problem.linkage = dice.byLevel(other ? Linkage::single : Linkage::complete,
                                 other ? Linkage::average : Linkage::centroid, Linkage::ward);
  dice.groups(problem, problem.linkage == Linkage::average ? std::vector{2, 2} : std::vector{3, 2}, 2,
              usesMeans(problem.linkage));
  problem.centres = {};
  problem.subject = {0, 1};
  const auto isCaught = [&](Method method) {
    return linkageUnder(problem, method) == problem.linkage || catches(problem, method);
  };
  return std::ranges::all_of(std::array{Method::average, Method::centroid, Method::single, Method::complete}, isCaught);
}

bool drafters::merge(Problem& problem, const Dice& dice) {
  problem.linkage = linkageOfLevel(dice);
  if (dice.level == 3) {
    dice.table(problem, 6);
  } else {
    setPoints(problem, dice.scatter(dice.byLevel(6, 7, 0)));
  }
  mergeDownTo(problem, 4);
  return (dice.level == 1 || catches(problem, Method::single)) && isClear(problem, dice);
}

bool drafters::row(Problem& problem, const Dice& dice) {
  problem.linkage = dice.level == 3 ? Linkage::average : dice.variety < 0.5 ? Linkage::single : Linkage::complete;
  dice.table(problem, dice.byLevel(4, 6, 6));
  if (dice.level > 1) mergeDownTo(problem, 5);
  Problem merging = problem;
  merging.task = Task::merge;
  const std::vector<Candidate> closest = find(merging, formOf(merging)).contests[0].winners();
  problem.subject = {closest[0].a, closest[0].b};
  return closest.size() == 1 && catches(problem, dice.level == 3 ? Method::meanOfTwo : rivalLinkage(problem.linkage));
}

bool drafters::heights(Problem& problem, const Dice& dice) {
  problem.linkage = linkageOfLevel(dice);
  dice.table(problem, dice.byLevel(4, 5, 5));
  Problem run = problem;
  run.task = Task::merge;
  run.wholeRun = true;
  return isClearRun(run, {dice.random}, 2 * (problem.size() - 2), tableLead) &&
         catches(problem, rivalLinkage(problem.linkage));
}

bool drafters::cut(Problem& problem, const Dice& dice) {
  problem.tree = randomTree(dice, dice.byLevel(5, 8, 11));
  problem.k = dice.between(dice.byLevel(2, 3, 5), dice.byLevel(3, 5, 8));
  return true;
}

bool drafters::join(Problem& problem, const Dice& dice) {
  problem.tree = randomTree(dice, dice.byLevel(5, 7, 10));
  problem.subject = {dice.random.below(problem.size())};
  problem.asked = dice.some(allSlots(problem), dice.byLevel(2, 3, 3));
  std::vector<double> met = find(problem, formOf(problem)).values;
  std::ranges::sort(met);
  return std::ranges::adjacent_find(met) == met.end() && catches(problem, Method::ownFirstMerge);
}

bool drafters::edge(Problem& problem, const Dice& dice) {
  setPoints(problem, dice.scatter(dice.byLevel(5, 7, 9)));
  mergeDownTo(problem, dice.byLevel(3, 3, 4));
  return isClear(problem, dice) && (dice.level == 1 || catches(problem, Method::closesLoop));
}

bool drafters::widest(Problem& problem, const Dice& dice) {
  dice.groups(problem, dice.byLevel<std::vector<int>>({2, 2, 3}, {2, 3, 4}, {3, 3, 4}), 2);
  problem.centres = {};
  // They are the clusters that DIANA itself reaches.
  if (dice.level > 1 && !catches(problem, Method::mostPoints)) return false;
  return isClear(problem, dice) && cutByCount(diana(problem.space()), 3).labels == problem.labels;
}

bool drafters::splinter(Problem& problem, const Dice& dice) {
  dice.table(problem, dice.byLevel(4, 5, 6));
  for (int gone = 1; gone < dice.level; ++gone) {
    const std::vector<Candidate> leaving = find(problem, formOf(problem)).contests[0].winners();
    if (leaving.size() > 1 || leaving[0].a == nobody) return false;
    problem.chosen.push_back(leaving[0].a);
  }
  const bool stops = dice.level > 1 && dice.variety < 0.25;
  return (pickedIn(formOf(problem), solve(problem))[0] == nobody) == stops && isClear(problem, dice, tableLead);
}

bool drafters::treeCost(Problem& problem, const Dice& dice) {
  const int n = dice.level == 2 ? 10 * dice.between(2, 20) : dice.between(5, dice.byLevel(10, 0, 8));
  problem.numbers = {1.0 * n, 1.0 * dice.between(2, dice.byLevel(4, 9, 4))};
  if (dice.level < 3) problem.asked = {0, 1};
  return true;
}

bool drafters::agnesRun(Problem& problem, const Dice& dice) {
  problem.linkage = linkageOfLevel(dice);
  dice.table(problem, dice.byLevel(4, 5, 5));
  return isClearRun(problem, dice, 2 * (problem.size() - 2), tableLead);
}

bool drafters::dianaRun(Problem& problem, const Dice& dice) {
  dice.table(problem, dice.byLevel(4, 5, 6));
  problem.k = dice.byLevel(2, 2, 3);
  return isClearRun(problem, dice, dice.byLevel(3, 3, 6), tableLead);
}

}  // namespace shoal::exercises
