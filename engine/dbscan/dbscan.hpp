#pragma once

#include <cstdint>
#include <vector>

#include "engine/core/distance.hpp"
#include "engine/core/progress.hpp"

namespace shoal {

struct DbscanOptions {
  double eps = 1;
  /// Counts the point itself.
  int minPts = 4;

  /// Neighbours are at most this far apart: a hair over eps, so that a distance of eps on paper is inside.
  double reach() const { return eps * (1 + tieTolerance); }
  bool operator==(const DbscanOptions&) const = default;
};

/// Steps `begin` up to, but not including, `end`.
struct StepRange {
  int begin = 0;
  int end = 0;

  bool operator==(const StepRange&) const = default;
};

/// A step, counted from 0, examines one point: the front of the queue or, if that is empty, the next row that no
/// cluster has claimed. A core point adds its unclaimed neighbours to the queue in row order. Those include earlier
/// noise, which is therefore examined a second time, and then becomes border.
struct DbscanTrace {
  Labels labels;
  /// 1 for each core row.
  std::vector<std::uint8_t> core;
  /// The row that each step examines.
  std::vector<int> examined;
  /// After step s the queue holds `examined[s + 1]` up to, but not including, `examined[queueEnd[s]]`.
  std::vector<int> queueEnd;
  /// The steps in which each cluster grows. Every other step marks a row as noise for now.
  std::vector<StepRange> clusters;

  int steps() const { return static_cast<int>(examined.size()); }
};

DbscanTrace dbscan(const Space& space, const DbscanOptions& options, const Progress& progress = {});

}  // namespace shoal
