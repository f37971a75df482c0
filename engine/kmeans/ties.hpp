#pragma once

#include <functional>
#include <span>
#include <vector>

#include "engine/kmeans/assignment.hpp"

/// Runs that settle some ties as a learner did, instead of by the lowest index.
namespace shoal {

/// In a round, counted from 0, a row goes to this centre. It counts only if no centre is nearer on paper.
struct CentreTie {
  int round = 0;
  int row = 0;
  int centre = 0;

  bool operator==(const CentreTie&) const = default;
};

/// Makes the centre that a tie names the nearest, if there is such a tie and it counts.
CentreChoice settleTies(CentreChoice choice, std::span<const CentreTie> ties, int round, int row);

/// The same for all of a round's labels. `choiceOf` is asked only about the rows that a tie names.
Labels settleTies(Labels labels, std::span<const CentreTie> ties, int round,
                  const std::function<CentreChoice(int row)>& choiceOf);

/// The run of `kmeans`, going on from each tie that counts.
KmeansTrace kmeansWithTies(const Points& points, const KmeansOptions& options, std::span<const CentreTie> ties,
                           const Progress& progress = {});

/// The labels that such a run gives in a round.
Labels labelsInRound(const Points& points, const KmeansTrace& trace, std::span<const CentreTie> ties, int round);

}  // namespace shoal
