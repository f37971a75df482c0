#include "engine/dbscan/replay.hpp"

#include <algorithm>

namespace shoal {
namespace {

int queueEndBefore(const DbscanTrace& trace, int step) { return step == 0 ? 0 : trace.queueEnd[step - 1]; }

Finding findingOf(const DbscanTrace& trace, int step) {
  const bool fromQueue = step < queueEndBefore(trace, step);
  if (trace.core[trace.examined[step]]) return fromQueue ? Finding::core : Finding::startsCluster;
  return fromQueue ? Finding::border : Finding::noiseForNow;
}

}  // namespace

DbscanState dbscanStateAfter(const DbscanTrace& trace, int stepsDone) {
  DbscanState state{.states = std::vector(trace.labels.size(), PointState::unvisited),
                    .labels = Labels(trace.labels.size(), noise)};
  const auto join = [&](int row, PointState as) {
    state.states[row] = as;
    state.labels[row] = trace.labels[row];
  };
  for (int step = 0; step < stepsDone; ++step) {
    const int row = trace.examined[step];
    if (findingOf(trace, step) == Finding::noiseForNow) {
      state.states[row] = PointState::noiseForNow;
    } else {
      join(row, trace.core[row] ? PointState::core : PointState::border);
    }
  }
  state.queue.assign(trace.examined.begin() + stepsDone, trace.examined.begin() + queueEndBefore(trace, stepsDone));
  for (const int row : state.queue) join(row, PointState::queued);
  return state;
}

DbscanStep dbscanStep(const DbscanTrace& trace, int step) {
  DbscanStep facts{.row = trace.examined[step], .finding = findingOf(trace, step)};
  if (facts.finding == Finding::noiseForNow) return facts;

  facts.cluster = trace.labels[facts.row];
  // The scan had passed every row above the cluster's first, and those it left unclaimed were noise.
  const int firstCore = trace.examined[trace.clusters[facts.cluster].begin];
  facts.wasNoise = facts.row < firstCore;
  if (facts.finding != Finding::startsCluster) {
    facts.reachedFrom = trace.examined[std::ranges::upper_bound(trace.queueEnd, step) - trace.queueEnd.begin()];
  }
  facts.added.assign(trace.examined.begin() + std::max(step + 1, queueEndBefore(trace, step)),
                     trace.examined.begin() + trace.queueEnd[step]);
  facts.addedNoise.assign(facts.added.begin(), std::ranges::lower_bound(facts.added, firstCore));
  facts.queueLength = trace.queueEnd[step] - step - 1;
  return facts;
}

int stepThatSettles(const DbscanTrace& trace, int row) {
  int step = trace.steps() - 1;
  while (trace.examined[step] != row) --step;
  return step;
}

std::vector<StepRange> wavesOf(const DbscanTrace& trace, int cluster) {
  const StepRange growth = trace.clusters[cluster];
  std::vector<StepRange> waves{{growth.begin, growth.begin + 1}};
  while (waves.back().end < growth.end) waves.push_back({waves.back().end, trace.queueEnd[waves.back().end - 1]});
  return waves;
}

}  // namespace shoal
