#include "engine/hierarchy/limits.hpp"

#include <algorithm>
#include <cmath>

#include "engine/core/error.hpp"

namespace shoal {
namespace {

/// The rows for which measuring every pair is about `work`, rounded down to a figure that reads well.
int rowsWithin(const Space& space, double work) {
  const int rows = static_cast<int>(std::sqrt(2 * work / workOfPairs(space, 1)));
  const int unit = rows >= 10'000 ? 5000 : 100;
  return std::max(unit, rows / unit * unit);
}

/// Work of about a minute, for a method that measures each pair once.
constexpr double longestRun = 2e11;

}  // namespace

double workOfPairs(const Space& space, double pairs) {
  constexpr int rootAndBookkeeping = 2;
  return pairs * (rootAndBookkeeping + (space.points() ? space.points()->dims : 2));
}

void requireBearable(double work, std::string_view task) {
  if (work > 2 * longestRun) refuse("{} would measure too many pairs of points. Try a sample.", task);
}

int mostPointsForAgnes(const Space& space, Linkage linkage) {
  if (linkage == Linkage::complete || linkage == Linkage::average) {
    constexpr int mostThatFitInMemory = 20'000;
    return std::min(mostThatFitInMemory, rowsWithin(space, longestRun));
  }
  // With few columns the spatial index leaves almost every pair unmeasured, whatever the data.
  const int dims = space.points() ? space.points()->dims : 0;
  if (dims >= 1 && dims <= 4) return 2'000'000;
  if (dims >= 1 && dims <= 8) return 250'000;
  return rowsWithin(space, usesMeans(linkage) ? longestRun / 2 : longestRun);
}

int mostPointsForDiana(const Space& space) { return std::min(50'000, rowsWithin(space, longestRun / 4)); }

}  // namespace shoal
