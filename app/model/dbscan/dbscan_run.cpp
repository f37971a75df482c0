#include "app/model/dbscan/dbscan_run.hpp"

#include "app/model/job_codec.hpp"

namespace shoal {
namespace {

constexpr int mostPointsForSharedMarks = 5000;
/// A chain is searched for within the frame.
constexpr int mostPointsForChains = 100'000;

}  // namespace

DbscanRequest::Result DbscanRequest::run(const Progress& progress) const {
  Result result{dbscan(input.space(), options, progress), {0}};
  const DbscanTrace& trace = result.trace;
  const auto endPhaseAt = [&](int step) {
    if (step > result.phaseEnds.back()) result.phaseEnds.push_back(step);
  };
  for (int cluster = 0; cluster < std::ssize(trace.clusters); ++cluster) {
    endPhaseAt(trace.clusters[cluster].begin);
    for (const StepRange& wave : wavesOf(trace, cluster)) endPhaseAt(wave.end);
  }
  endPhaseAt(trace.steps());
  if (input.space().size() <= mostPointsForSharedMarks) {
    result.shared = sharedBorders(input.space(), options, trace, progress.part(1, 1));
  }
  return result;
}

KDistances KDistanceRequest::run(const Progress& progress) const { return kDistances(input.space(), minPts, progress); }

template struct JobCodec<DbscanRequest>;
template struct JobCodec<KDistanceRequest>;

DbscanRun::DbscanRun(std::shared_ptr<const Job<DbscanRequest>::Done> done, SharedStage shownOn)
    : stage(std::move(shownOn)),
      metric(done->request.input.metric),
      options(done->request.options),
      done_(std::move(done)) {}

int DbscanRun::detailsAfter(int phase) const {
  const StepRange next = examinations({phase + 1});
  return next.end - next.begin > 1 ? next.end - next.begin : 0;
}

StepRange DbscanRun::examinations(Step step) const {
  const std::vector<int>& ends = done_->result.phaseEnds;
  if (step.phase >= lastPhase()) return {ends.back(), ends.back()};
  const int done = ends[step.phase] + step.detail;
  return {step.detail > 0 ? done - 1 : ends[std::max(0, step.phase - 1)], done};
}

const DbscanState& DbscanRun::stateAt(Step step) const {
  const int done = examinations(step).end;
  return state_.get(done, [&] { return dbscanStateAfter(trace(), done); });
}

const std::vector<int>& DbscanRun::neighbours(int row) const {
  return neighbours_.get(row, [&] { return neighboursOf(stage->space(metric), options, row); });
}

std::vector<int> DbscanRun::chain(Step step, int from, int to) const {
  if (from < 0 || stage->size() > mostPointsForChains) return {};
  const int cluster = trace().labels[to];
  if (cluster == noise || trace().clusters[cluster].end > examinations(step).end) return {};
  return chain_.get(from, to, [&] { return coreChain(stage->space(metric), options, trace(), from, to); });
}

}  // namespace shoal
