#pragma once

#include <vector>

#include "engine/dbscan/dbscan.hpp"

/// Answers to "why?" about a DBSCAN run. The space and the options are those of the run.
namespace shoal {

/// In row order, the row itself included. The row is core if there are at least minPts of them.
std::vector<int> neighboursOf(const Space& space, const DbscanOptions& options, int row);

/// A border point within eps of core points of more than one cluster.
struct SharedBorder {
  int row = 0;
  /// Rising. The first is the one that claimed the point.
  std::vector<int> clusters;

  bool operator==(const SharedBorder&) const = default;
};

/// In row order.
std::vector<SharedBorder> sharedBorders(const Space& space, const DbscanOptions& options, const DbscanTrace& trace,
                                        const Progress& progress = {});

/// A shortest chain of neighbours from one row to another, ends included, in which every row between the ends is a
/// core point of their cluster. Two border points are never linked directly. Empty unless they share a cluster.
std::vector<int> coreChain(const Space& space, const DbscanOptions& options, const DbscanTrace& trace, int from, int to,
                           const Progress& progress = {});

}  // namespace shoal
