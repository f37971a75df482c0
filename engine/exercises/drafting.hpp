#pragma once

#include <initializer_list>
#include <vector>

#include "engine/core/random.hpp"
#include "engine/exercises/finding.hpp"

/// A generator drafts problems at random until one is fit to be asked. A level fixes the sizes and what a draft must
/// test, so that its variants are equally hard.
namespace shoal::exercises {

/// Coordinates run from 0 to these.
struct Extent {
  int width = 10;
  int height = 8;
};

struct Dice {
  Random& random;
  int level = 1;
  /// In [0, 1), and the same for every draft, so that a variety is not made rare by being hard to draft.
  double variety = 0;

  template <class T>
  T byLevel(const T& first, const T& second, const T& third) const {
    return level == 1 ? first : level == 2 ? second : third;
  }
  /// Both ends included.
  int between(int least, int most) const { return least + random.below(most - least + 1); }
  template <class T>
  T oneOf(std::initializer_list<T> options) const {
    return options.begin()[random.below(static_cast<int>(options.size()))];
  }
  /// `count` of the items, in their order.
  std::vector<int> some(const std::vector<int>& items, int count) const;

  /// Different places on the grid, which are also different from those in `taken`.
  Points scatter(int count, Extent extent = {}, const Points& taken = {}) const;
  Points shuffled(const Points& points) const;
  /// Different whole numbers from 0 to `most`, as one column.
  Points line(int count, int most) const;
  /// Groups of these sizes, each within `reach` of its own place in both directions, with the rows mixed up.
  /// Sets the points and the labels, and the centres to the means, which are whole numbers if that is asked.
  void groups(Problem& problem, const std::vector<int>& sizes, int reach, bool wholeMeans = false) const;
  /// Whole-number distances that are nearly those of points in a plane.
  void table(Problem& problem, int count) const;
};

void setPoints(Problem& problem, Points points);
/// Turns the points into the table of their distances, times `scale` and rounded.
void tabulate(Problem& problem, double scale);
bool overlaps(const Points& a, const Points& b);

/// Two distances are this far apart, or else equal, wherever the answer turns on them.
inline constexpr double clearLead = 0.25;
/// Whether every contest has a clear winner. Past the first level, one of them may be an exact tie of two.
bool isClear(const Problem& problem, const Dice& dice, double lead = clearLead);
/// Whether a wrong method gives a wrong answer, however it breaks its own ties.
bool catches(const Problem& problem, Method method);
/// Whether a whole run takes this many steps and is clear in each, whichever way its ties are broken.
bool isClearRun(const Problem& problem, const Dice& dice, int steps, double lead = clearLead);
/// How many slots have a value in the right answer.
int timesInAnswer(const Problem& problem, double value);

/// Fills in a problem, and says whether it is fit.
using Drafter = bool(Problem& problem, const Dice& dice);

namespace drafters {
Drafter distance, nearest, standardise, silhouette;
Drafter assign, move, changes, error, empty, farthest, odds, medoid, elbow, roundCost, shares, kmeansRun;
Drafter linkage, merge, row, heights, cut, join, edge, widest, splinter, treeCost, agnesRun, dianaRun;
Drafter neighbours, roles, grow, reach, eps, dbscanRun;
Drafter fires, rate, state, readout;
}  // namespace drafters

}  // namespace shoal::exercises
