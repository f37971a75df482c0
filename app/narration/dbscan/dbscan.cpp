#include "app/narration/dbscan/dbscan.hpp"

#include <fmt/format.h>

#include "app/narration/arithmetic.hpp"
#include "app/narration/text.hpp"
#include "engine/metrics/costs.hpp"

namespace shoal {
namespace {

enum DbscanLine { takeLine, noiseLine, startLine, coreLine, borderLine };

std::string clusterName(int cluster) { return "cluster " + text::inCluster(std::to_string(cluster + 1), cluster); }

std::string subject(const DbscanRun& run, int row) { return text::capitalised(text::pointName(*run.stage, row)); }

/// Names where points have them, and otherwise a count.
std::string who(const DbscanRun& run, std::span<const int> rows) {
  if (rows.size() == 1) return text::pointName(*run.stage, rows[0]);
  return run.stage->size() <= mostNamedPoints ? text::names(*run.stage, rows, 7)
                                              : text::count(std::ssize(rows), "point");
}

/// "3 points within eps = 1.5 (A, B and C)"
std::string neighbourCount(const DbscanRun& run, int row) {
  const std::vector<int>& near = run.neighbours(row);
  const std::string eps = text::number(run.options.eps, 6);
  if (near.size() == 1) return fmt::format("only itself within eps = {}", eps);
  const bool listed = run.stage->size() <= mostNamedPoints && near.size() <= 7;
  return fmt::format("{} within eps = {} ({})", text::strong(text::count(std::ssize(near), "point")), eps,
                     listed ? text::names(*run.stage, near, 7) : "counting itself");
}

std::string verdict(const DbscanRun& run, int row) {
  const auto count = std::ssize(run.neighbours(row));
  return fmt::format("{} {} minPts = {}", text::count(count), count >= run.options.minPts ? "≥" : "<",
                     run.options.minPts);
}

/// The distance that came closest to deciding otherwise: to the farthest point inside, or else the nearest outside.
std::string closestCall(const DbscanRun& run, int row) {
  const Space space = run.stage->space(run.metric);
  const bool inside = run.trace().core[row] != 0;
  std::optional<int> best;
  double bestDistance = 0;
  for (int other = 0; other < space.size() && space.size() <= 20'000; ++other) {
    const double between = space.distance(row, other);
    if (other == row || (between <= run.options.reach()) != inside) continue;
    if (best && (inside ? between <= bestDistance : between >= bestDistance)) continue;
    best = other;
    bestDistance = between;
  }
  if (!best) return {};
  const bool onEdge = tied(bestDistance, run.options.eps);
  const std::string working = text::distanceWorking(
      *run.stage, row, *best, run.metric, onEdge ? 3 : text::digitsToTellApart(bestDistance, run.options.eps));
  return fmt::format("{} is {}: {}{}.", inside ? "The farthest" : "The nearest outside",
                     text::pointName(*run.stage, *best), working, onEdge ? ", exactly eps, which counts" : "");
}

std::string queueNews(const DbscanRun& run, const DbscanStep& step) {
  std::string news;
  if (!step.added.empty())
    news = fmt::format("{} join{} the queue. ", text::capitalised(who(run, step.added)),
                       step.added.size() == 1 ? "s" : "");
  if (!step.addedNoise.empty()) news += fmt::format("That rescues {} from noise. ", who(run, step.addedNoise));
  if (step.queueLength == 0) news += fmt::format("The queue is empty, so {} is complete. ", clusterName(step.cluster));
  return news;
}

void narrateExamination(const DbscanRun& run, int index, Narration& narration) {
  const DbscanStep step = dbscanStep(run.trace(), index);
  const std::string finding = fmt::format("{} has {}. {}, so it", subject(run, step.row), neighbourCount(run, step.row),
                                          verdict(run, step.row));
  switch (step.finding) {
    case Finding::noiseForNow:
      narration.sentence = finding + " is noise for now.";
      narration.line = noiseLine;
      break;
    case Finding::startsCluster:
      narration.sentence = fmt::format("{} is core and starts {}.", finding, clusterName(step.cluster));
      narration.line = startLine;
      break;
    case Finding::core:
      narration.sentence = finding + " is core too.";
      narration.line = coreLine;
      break;
    case Finding::border:
      narration.sentence = finding + (step.wasNoise ? " turns from noise into a border point." : " is a border point.");
      narration.working = fmt::format("It is within eps of core {}, so it belongs to {} but cannot extend it. ",
                                      text::pointName(*run.stage, step.reachedFrom), clusterName(step.cluster));
      narration.line = borderLine;
      break;
  }
  if (step.finding != Finding::noiseForNow) narration.working += queueNews(run, step);
  if (step.finding != Finding::border) narration.working += closestCall(run, step.row);
  if (narration.working.ends_with(' ')) narration.working.pop_back();
}

void narrateWave(const DbscanRun& run, StepRange wave, Narration& narration) {
  const DbscanTrace& trace = run.trace();
  const std::span<const int> rows = std::span(trace.examined).subspan(wave.begin, wave.end - wave.begin);
  const DbscanStep last = dbscanStep(trace, wave.end - 1);
  if (last.finding == Finding::noiseForNow) {
    narration.sentence = fmt::format("{} each have fewer than minPts = {} within eps, so they are noise for now.",
                                     who(run, rows), run.options.minPts);
    narration.working = "A cluster that grows near one of them may still claim it as a border point.";
    narration.line = noiseLine;
    return;
  }
  std::vector<int> cores;
  std::vector<int> borders;
  for (const int row : rows) (trace.core[row] != 0 ? cores : borders).push_back(row);
  const auto are = [&](const std::vector<int>& some) { return who(run, some) + (some.size() == 1 ? " is" : " are"); };
  const std::string findings =
      cores.empty() || borders.empty()
          ? fmt::format("{} are {}", rows.size() == 2 ? "both" : "all", cores.empty() ? "border" : "core")
          : fmt::format("{} core, and {} border", are(cores), are(borders));
  narration.sentence = fmt::format("The queue of {} is examined in turn: {}.", who(run, rows), findings);
  const auto size = wave.end - trace.clusters[last.cluster].begin + last.queueLength;
  narration.working = last.queueLength == 0
                          ? fmt::format("No new point is in reach of a core point, so {} is complete, with {}.",
                                        clusterName(last.cluster), text::count(size, "point"))
                          : fmt::format("The core points reach {}, the new frontier, and {} has {} so far.",
                                        who(run, std::span(trace.examined).subspan(wave.end, last.queueLength)),
                                        clusterName(last.cluster), text::count(size, "point"));
  narration.line = cores.empty() ? borderLine : coreLine;
}

void narrateOutcome(const DbscanRun& run, Narration& narration) {
  const DbscanTrace& trace = run.trace();
  const auto cores = std::ranges::count(trace.core, 1);
  const auto noisy = std::ranges::count(trace.labels, noise);
  narration.sentence = fmt::format("DBSCAN has found {}: {} core, {} border and {}.",
                                   text::strong(text::count(std::ssize(trace.clusters), "cluster")), text::count(cores),
                                   text::count(run.stage->size() - cores - noisy), text::count(noisy, "noise point"));
  const auto shared = std::ssize(run.sharedBorders());
  if (cores == 0) {
    narration.working = "No point has enough neighbours. Raise eps, or lower minPts.";
  } else if (shared > 0) {
    narration.working = fmt::format(
        "{} in reach of two clusters. The first to arrive keeps {}, so the order of the rows decides.",
        text::count(shared, "border point, boxed, is", "border points, boxed, are"), shared == 1 ? "it" : "each");
  } else {
    narration.working = "Nobody chose how many clusters there would be.";
    narration.invitation = "Drag eps and watch them change.";
  }
}

NextStep nextExamination(const DbscanRun& run, Step step, bool inDetail) {
  if (step.phase >= run.lastPhase()) return {};
  if (step.phase + 1 == run.lastPhase()) return {"see the result", "How many clusters are there, and what is noise?"};
  const bool oneByOne = inDetail && run.detailsAfter(step.phase) > 0;
  if (oneByOne && step.detail == run.detailsAfter(step.phase)) return {"sum up"};
  const StepRange next = run.examinations(oneByOne ? Step{step.phase, step.detail + 1} : Step{step.phase + 1});
  const auto rows = std::span(run.trace().examined).subspan(next.begin, next.end - next.begin);
  if (rows.size() > (run.stage->size() <= mostNamedPoints ? 3 : 1)) {
    const std::string points = text::count(std::ssize(rows), "point");
    return {"check " + points, fmt::format("The next {} are checked. Which of them are core?", points)};
  }
  const std::string names =
      text::plain(rows.size() == 1 ? text::pointName(*run.stage, rows[0]) : text::names(*run.stage, rows));
  return {"examine " + names, fmt::format("What about {}: core, border or noise?", names)};
}

std::string explainBorder(const DbscanRun& run, int row) {
  const DbscanStep step = dbscanStep(run.trace(), stepThatSettles(run.trace(), row));
  std::string why = fmt::format("It belongs to {} because core {} reaches it: {}.", clusterName(step.cluster),
                                text::pointName(*run.stage, step.reachedFrom),
                                text::distanceWorking(*run.stage, row, step.reachedFrom, run.metric));
  if (step.wasNoise) why += " Until then it was noise.";
  const auto shared = std::ranges::find(run.sharedBorders(), row, &SharedBorder::row);
  if (shared != run.sharedBorders().end())
    why += fmt::format(" It is in reach of {} too, but that one comes later.", clusterName(shared->clusters[1]));
  return why;
}

std::string explainChain(const DbscanRun& run, Step step, const Focus& focus) {
  const std::vector<int> chain = run.chain(step, focus.earlier, focus.selected);
  if (chain.empty())
    return "\nSelect another point of a finished cluster to see the chain of core points between them.";
  const std::string other = text::pointName(*run.stage, focus.earlier);
  if (chain.size() == 2) return fmt::format("\nIt is linked to {} directly.", other);
  return fmt::format("\nIt is linked to {} through core {}, each within eps of the next.", other,
                     (chain.size() == 3 ? "point " : "points ") +
                         text::names(*run.stage, std::span(chain).subspan(1, chain.size() - 2), 8));
}

}  // namespace

Pseudocode dbscanPseudocode() {
  return {"Count the next point’s neighbours", "Under minPts: noise, for now", "Enough: core. Queue its neighbours",
          "Queued and core: queue its own too", "Queued, not core: a border point"};
}

Narration narrate(const DbscanRun& run, Step step, bool inDetail) {
  const StepRange shown = run.examinations(step);
  Narration narration{
      .next = nextExamination(run, step, inDetail),
      .position = fmt::format("Check {} of {}", text::count(shown.end), text::count(run.trace().steps()))};
  if (step.phase == run.lastPhase()) {
    narration.position = "Done";
    narrateOutcome(run, narration);
  } else if (shown.end == 0) {
    narration.position = "Start";
    narration.line = takeLine;
    narration.sentence = fmt::format("DBSCAN will grow clusters wherever {} lie within {} of one point.",
                                     text::strong(text::count(run.options.minPts, "point")),
                                     text::strong("eps = " + text::number(run.options.eps, 6)));
    narration.working = "That point counts itself, and is called core. What no core point reaches is noise.";
  } else if (shown.end - shown.begin == 1) {
    narrateExamination(run, shown.begin, narration);
  } else {
    narrateWave(run, shown, narration);
  }
  return narration;
}

std::string explain(const DbscanRun& run, Step step, const Focus& focus) {
  const int row = focus.selected;
  const DbscanState& state = run.stateAt(step);
  const std::string counted =
      fmt::format("{} has {}, and {}", subject(run, row), neighbourCount(run, row), verdict(run, row));
  switch (state.states[row]) {
    case PointState::unvisited:
      return fmt::format("{} has not been examined yet. It has {}.", subject(run, row), neighbourCount(run, row));
    case PointState::queued:
      return fmt::format(
          "{} is within eps of a core point of {}, so it has joined that cluster. It waits in the queue to learn "
          "whether it is core or border.",
          subject(run, row), clusterName(state.labels[row]));
    case PointState::noiseForNow:
      return fmt::format("{}. No core point {} it, so it is noise. {}", counted,
                         step.phase == run.lastPhase() ? "reaches" : "has yet reached", closestCall(run, row));
    case PointState::core:
      return fmt::format("{}, so it is a core point of {}.{}", counted, clusterName(state.labels[row]),
                         explainChain(run, step, focus));
    case PointState::border:
      return fmt::format("{}, so it is a border point. {}{}", counted, explainBorder(run, row),
                         explainChain(run, step, focus));
  }
  std::unreachable();
}

std::string describeQueue(const DbscanRun& run, Step step) {
  const StepRange shown = run.examinations(step);
  const std::vector<int>& queue = run.stateAt(step).queue;
  std::string words;
  if (shown.begin < shown.end) {
    const int row = run.trace().examined[shown.end - 1];
    words = fmt::format("Neighbours of {}: {}\n", text::pointName(*run.stage, row), verdict(run, row));
  }
  if (queue.empty()) return words + "The queue is empty.";
  return words + fmt::format("Queue, front first: {}",
                             text::inCluster(text::names(*run.stage, queue, 12), run.stateAt(step).labels[queue[0]]));
}

Cost costOf(const DbscanRun& run) {
  const int count = run.stage->size();
  return {fmt::format(
              "Each point checks every other: {} × {} = {} distances. A spatial index skips nearly all of them.",
              text::count(count), text::count(count - 1), text::strong(text::number(cost::dbscanByScanning(count)))),
          {{"Checking every pair", cost::dbscanByScanning}}};
}

}  // namespace shoal
