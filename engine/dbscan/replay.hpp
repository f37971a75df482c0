#pragma once

#include <cstdint>
#include <vector>

#include "engine/dbscan/dbscan.hpp"

/// What the steps of a DBSCAN run show, from its trace alone.
namespace shoal {

enum class PointState : std::uint8_t { unvisited, noiseForNow, queued, core, border };

struct DbscanState {
  std::vector<PointState> states;
  /// The cluster of each queued, core or border point, and `noise` for the rest.
  Labels labels;
  /// Front first.
  std::vector<int> queue;
};

/// `stepsDone` goes from 0 to `trace.steps()`. What is still noise for now at the end is noise.
DbscanState dbscanStateAfter(const DbscanTrace& trace, int stepsDone);

enum class Finding { noiseForNow, startsCluster, core, border };

struct DbscanStep {
  int row = 0;
  Finding finding = Finding::noiseForNow;
  int cluster = noise;
  /// Whether an earlier step marked this row as noise.
  bool wasNoise = false;
  /// The core point that put this row in the queue, or -1 if the scan came to it.
  int reachedFrom = -1;
  /// The rows that this step adds to the queue, and those of them that were noise.
  std::vector<int> added;
  std::vector<int> addedNoise;
  /// After the step. At 0, the cluster is complete.
  int queueLength = 0;
};

DbscanStep dbscanStep(const DbscanTrace& trace, int step);

/// The step that settles a row: the last one to examine it.
int stepThatSettles(const DbscanTrace& trace, int row);

/// A cluster's growth, breadth first: its first core point, that point's neighbours, theirs, and so on.
std::vector<StepRange> wavesOf(const DbscanTrace& trace, int cluster);

}  // namespace shoal
