#pragma once

#include <array>
#include <functional>
#include <string>

#include "app/model/kmeans/runs.hpp"
#include "app/narration/narration.hpp"

/// The sentences that k-means, k-medoids and the mixture share.
namespace shoal {

/// What a method calls things.
struct CentreWords {
  std::string_view method;
  std::string_view centre;
  std::string_view score;
  std::string_view scoreMeaning;
  /// The two halves of a round.
  NextStep assignNext;
  NextStep moveNext;
  /// Four lines: the start, the two halves of a round, and the stop.
  std::array<std::string_view, 4> pseudocode;
};

/// "centre 2", in its colour.
std::string centreName(const CentreWords& words, int centre);

/// The position, the lit line and what comes next; and, until the first assignment, the sentences too.
Narration narrateOutline(const CentreRun& run, const CentreWords& words, Step step, bool inDetail);

/// The working for the distance from a row to a centre as a round begins, to a number of digits.
using CentreDistance = std::function<std::string(int row, int centre, int round, int digits)>;

/// Fills in the sentences of an assignment, or of one point's part in it.
void narrateAssignment(const HardRun& run, const CentreWords& words, const Moment& moment,
                       const CentreDistance& working, Narration& narration);
std::string explainAssignment(const HardRun& run, const CentreWords& words, Step step, int row,
                              const CentreDistance& working);

/// "The error falls from 38 to 26.5."
std::string scoreChange(const CentreRun& run, const CentreWords& words, int phase);

std::vector<int> rowsIn(const Labels& labels, int cluster);

}  // namespace shoal
