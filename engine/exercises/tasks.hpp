#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "engine/exercises/finding.hpp"

namespace shoal::exercises {

using Slots = std::span<const int>;
using Finder = Finding(const Problem& problem, Slots slots, Method method);

/// What the slots of a task stand for.
enum class Subjects { rows, clusters, parts };

struct TaskRules {
  /// As stored, as in "kmeans.assign".
  std::string_view key;
  Style style = Style::numbers;
  Subjects subjects = Subjects::rows;
  Finder* find = nullptr;
  std::vector<Method> mistakes;
  int picks = 0;
};

/// In the order of `Task`.
const std::vector<TaskRules>& allTaskRules();
const TaskRules& rulesOf(Task task);

/// Every slot that could be asked about, in rising order.
std::vector<int> allSlots(const Problem& problem);

/// The distance between two places, as a method takes it.
double measure(const Problem& problem, Method method, Point a, Point b);
double measure(const Problem& problem, Method method, int a, int b);
Space spaceUnder(const Problem& problem, Method method);

/// A value for each slot.
Finding eachOf(Slots slots, const std::function<double(int)>& valueOf);
/// A contest among the slots.
Finding leastOf(Slots slots, const std::function<double(int)>& scoreOf);
Finding greatestOf(Slots slots, const std::function<double(int)>& scoreOf);
/// The heights that have exactly `count` of some rising ones at or below them.
Finding levelAbove(const std::vector<double>& rising, int count);

namespace finders {
Finder distance, nearest, standardise, silhouette;
Finder assign, move, changes, error, empty, farthest, odds, medoid, elbow, roundCost, shares;
Finder linkage, merge, row, heights, cut, join, edge, widest, splinter, treeCost;
Finder neighbours, roles, grow, reach, eps;
Finder fires, rate, state, readout;
}  // namespace finders

}  // namespace shoal::exercises
