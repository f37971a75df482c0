#pragma once

#include <vector>

#include "engine/kmeans/kmeans.hpp"

/// The two halves of a round on their own, and what a step shows.
namespace shoal {

/// The nearest centre of each point. A tie goes to the lowest index.
Labels nearestCentres(const Points& points, const Points& centres, const Progress& progress = {});

/// The labels after the assignment of a round, counted from 0.
Labels labelsInRound(const Points& points, const KmeansTrace& trace, int round, const Progress& progress = {});

/// Each centre moved to the mean of its points. One without points stays where it is.
Points movedToMeans(const Points& points, const Labels& labels, Points centres);

/// The sum of squared distances from the points to the centres that `labels` gives them.
double squaredError(const Points& points, const Labels& labels, const Points& centres);

/// Why a point goes to its centre.
struct CentreChoice {
  /// To every centre; not squared.
  std::vector<double> distances;
  int nearest = 0;
  /// The next nearest, or -1 if there is only one centre.
  int runnerUp = -1;
  /// Every centre that is as near on paper, `nearest` included. More than one is a tie.
  std::vector<int> tiedCentres;
};

CentreChoice chooseCentre(Point point, const Points& centres);

/// The same from the distances alone, of which there is at least one.
CentreChoice chooseCentre(std::vector<double> distances);

/// The rows that have more than one nearest centre on paper.
std::vector<int> tiedRows(const Points& points, const Points& centres, const Progress& progress = {});

}  // namespace shoal
