#include <fmt/format.h>

#include "app/narration/arithmetic.hpp"
#include "app/narration/kmeans/centres.hpp"
#include "app/narration/text.hpp"

namespace shoal {
namespace {

using text::number;

void narratePick(const CentreRun& run, const CentreWords& words, int pick, Narration& narration) {
  const Stage& stage = *run.stage;
  const int row = run.outline.seeds.rows[pick];
  const PickOdds odds = oddsOfPick(stage.space(run.metric), run.outline.seeding, run.outline.seeds, pick);
  const std::string centre = text::capitalised(centreName(words, pick));
  const std::string point = text::pointName(stage, row);
  if (pick == 0 || run.outline.seeding == Seeding::randomPoints) {
    narration.sentence = fmt::format("{} starts on {}, picked at random.", centre, point);
    narration.working = fmt::format("Every point {}had the same chance: {}.", pick == 0 ? "" : "not yet taken ",
                                    text::percent(odds.probabilities[row]));
  } else if (run.outline.seeding == Seeding::farthestFirst) {
    narration.sentence =
        fmt::format("{} starts on {}, the point farthest from every {} so far.", centre, point, words.centre);
    narration.working = fmt::format("Even its nearest, {}, is {} away. This spreads them out, but it favours outliers.",
                                    centreName(words, odds.nearest[row]), text::strong(number(odds.distances[row])));
  } else {
    const double weight = odds.distances[row] * odds.distances[row];
    narration.sentence =
        fmt::format("{} starts on {}. Far points were likelier: each is drawn as large as its chance.", centre, point);
    narration.working =
        fmt::format("Its squared distance to the nearest {}, over the sum for all points: {}² / {} = {}.", words.centre,
                    number(odds.distances[row]), number(weight / odds.probabilities[row]),
                    text::strong(text::percent(odds.probabilities[row])));
  }
}

void narrateSeedingDetail(const CentreRun& run, const CentreWords& words, int index, Narration& narration) {
  const Seeds& seeds = run.outline.seeds;
  const std::string groups = text::count(run.outline.k, "group");
  if (run.picksRows()) {
    narratePick(run, words, index, narration);
  } else if (seeds.isPartition()) {
    narration.sentence = fmt::format("Every point is dealt at random into one of {}.", groups);
    narration.working = "Where a point lies plays no part yet.";
  } else if (index == 0) {
    const bool whole = std::ssize(seeds.rows) == run.stage->size();
    narration.sentence =
        whole ? fmt::format("With only {}, the sample is all of them.", text::count(run.stage->size(), "point"))
              : fmt::format("A sample of {} is drawn at random.", text::count(std::ssize(seeds.rows), "point"));
    narration.working = "Hierarchical clustering is slow on many points, but quick on a sample.";
  } else {
    narration.sentence =
        fmt::format("The closest clusters of the sample are merged, again and again, down to {}.", groups);
    narration.working = fmt::format("Each group will give one {}.", words.centre);
  }
}

void narrateSeeded(const CentreRun& run, const CentreWords& words, Narration& narration) {
  const int k = run.outline.k;
  const std::string centres = fmt::format(
      "The {} start{}", k == 1 ? std::string(words.centre) : text::count(k, words.centre), k == 1 ? "s" : "");
  narration.invitation = fmt::format("Drag a {} to try a start of your own.", words.centre);
  if (run.isByHand()) {
    narration.sentence = centres + " where you put " + (k == 1 ? "it." : "them.");
  } else if (run.outline.seeds.isPartition()) {
    narration.sentence = fmt::format("{} in the middle of {}.", centres, text::count(k, "random group"));
    narration.working = "Random groups have much the same middle, so the start is crowded.";
  } else if (!run.picksRows()) {
    narration.sentence =
        fmt::format("{} in the middle of {} found by merging a sample.", centres, text::count(k, "group"));
  } else {
    const char* how = run.outline.seeding == Seeding::randomPoints    ? "picked at random"
                      : run.outline.seeding == Seeding::farthestFirst ? "each as far as can be from those before"
                                                                      : "picked by k-means++, which favours far points";
    narration.sentence = fmt::format("{} on {}{}, {}.", centres,
                                     run.stage->size() > mostNamedPoints ? k == 1 ? "point " : "points " : "",
                                     text::names(*run.stage, run.outline.seeds.rows, 6), how);
  }
}

std::string nextInStart(const CentreRun& run, const CentreWords& words, int detail, bool detailNext) {
  if (!detailNext) {
    return detail > 0 && run.picksRows() ? "finish the start" : "place " + text::count(run.outline.k, words.centre);
  }
  if (run.picksRows()) return fmt::format("pick {} {}", words.centre, detail + 1);
  return run.outline.seeds.isPartition() ? "deal the points" : detail == 0 ? "draw a sample" : "group the sample";
}

NextStep nextAfter(const CentreRun& run, const CentreWords& words, Step step, bool inDetail) {
  const bool detailNext = inDetail && step.detail < run.detailsAfter(step.phase);
  if (step.phase == run.lastPhase()) return {};
  if (step.phase == 0) return {nextInStart(run, words, step.detail, detailNext)};
  const bool assignsNext = step.phase % 2 == 1;
  if (!inDetail) return assignsNext ? words.assignNext : words.moveNext;
  if (!detailNext) {
    return {fmt::format("total the {}", words.score),
            step.phase == 1 ? "" : fmt::format("What will happen to the {}?", words.score)};
  }
  if (assignsNext) {
    const std::string point = text::plain(text::pointName(*run.stage, step.detail));
    return {"assign " + point, fmt::format("Which cluster will {} join?", point)};
  }
  const std::string centre = fmt::format("{} {}", words.centre, step.detail + 1);
  return {"move " + centre, fmt::format("Where will {} move to?", centre)};
}

}  // namespace

std::string centreName(const CentreWords& words, int centre) {
  return fmt::format("{} {}", words.centre, text::inCluster(std::to_string(centre + 1), centre));
}

Narration narrateOutline(const CentreRun& run, const CentreWords& words, Step step, bool inDetail) {
  using enum Moment::Kind;
  const Moment moment = run.momentAt(step);
  Narration narration{.next = nextAfter(run, words, step, inDetail), .position = "Start"};
  if (moment.kind == bare) {
    narration.sentence = fmt::format("{} will sort {} into {}, each gathered round a {}.", words.method,
                                     text::count(run.stage->size(), "point"),
                                     text::strong(text::count(run.outline.k, "cluster")), words.centre);
    narration.working = "It has only the distances to go on.";
    narration.invitation = fmt::format("Press {} to begin.", text::strong("Next"));
  } else if (moment.kind <= seeded) {
    narration.line = 0;
    narration.position = "Seeding";
    if (moment.kind == seeding) {
      narrateSeedingDetail(run, words, moment.index, narration);
    } else {
      narrateSeeded(run, words, narration);
    }
  } else {
    narration.line = step.phase == run.lastPhase() ? 3 : moment.kind <= assigned ? 1 : 2;
    narration.position = fmt::format("Round {} of {}", moment.round + 1, run.outline.rounds);
  }
  return narration;
}

}  // namespace shoal
