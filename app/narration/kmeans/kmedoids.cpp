#include <fmt/format.h>

#include "app/narration/arithmetic.hpp"
#include "app/narration/kmeans/methods.hpp"
#include "app/narration/text.hpp"
#include "engine/metrics/costs.hpp"

namespace shoal {

const CentreWords kmedoidsWords{"k-medoids",
                                "medoid",
                                "cost",
                                "the sum of distances to the medoids",
                                {"assign the points", "Which cluster will each point join?"},
                                {"choose the medoids", "Which point of each cluster will be its medoid?"},
                                {"Choose k points as medoids", "Assign each point to its nearest medoid",
                                 "Give the role to the most central point", "Repeat until no point changes"}};

namespace {

CentreDistance distanceToMedoid(const KmedoidsRun& run) {
  return [&run](int row, int centre, int round, int digits) {
    return text::distanceWorking(*run.stage, row, run.trace().medoidsBefore(round)[centre], run.metric, digits);
  };
}

void narrateOneMedoid(const KmedoidsRun& run, int round, int cluster, Narration& narration) {
  const Stage& stage = *run.stage;
  const Space space = stage.space(run.metric);
  const Labels& labels = run.assignment(round);
  const int before = run.trace().medoidsBefore(round)[cluster];
  const int after = run.trace().rounds[round].medoids[cluster];
  std::vector<double> distances;
  for (const int row : rowsIn(labels, cluster)) {
    if (row != after) distances.push_back(space.distance(after, row));
  }
  const double cost = costAsMedoid(space, labels, after);
  const double oldCost = costAsMedoid(space, labels, before);
  const int digits = text::digitsToTellApart(cost, oldCost);
  narration.sentence = fmt::format("{} {} {}: no member has a smaller total distance to the rest.",
                                   text::capitalised(text::pointName(stage, after)),
                                   before == after ? "stays" : "becomes", centreName(kmedoidsWords, cluster));
  const std::string total = text::strong(text::number(cost, digits));
  narration.working = distances.size() < 2 ? fmt::format("Its total is {}.", total)
                                           : fmt::format("{} = {}.", text::sum(distances), total);
  if (before != after)
    narration.working +=
        fmt::format(" For {} it is {}.", text::pointName(stage, before), text::number(oldCost, digits));
}

void narrateAllMedoids(const KmedoidsRun& run, int round, Narration& narration) {
  const std::vector<int>& medoids = run.trace().rounds[round].medoids;
  narration.sentence = medoids == run.trace().medoidsBefore(round)
                           ? "Each medoid is already the most central member of its cluster."
                           : fmt::format("Each cluster's most central member becomes its medoid: {}.",
                                         text::names(*run.stage, medoids, 6));
  narration.working = scoreChange(run, kmedoidsWords, CentreRun::assignPhase(round) + 1) +
                      " Unlike a mean, a medoid is always one of the points.";
}

}  // namespace

Narration narrate(const KmedoidsRun& run, Step step, bool inDetail) {
  using enum Moment::Kind;
  const Moment moment = run.momentAt(step);
  Narration narration = narrateOutline(run, kmedoidsWords, step, inDetail);
  if (moment.kind == assigning || moment.kind == assigned)
    narrateAssignment(run, kmedoidsWords, moment, distanceToMedoid(run), narration);
  if (moment.kind == moving) narrateOneMedoid(run, moment.round, moment.index, narration);
  if (moment.kind == moved) narrateAllMedoids(run, moment.round, narration);
  return narration;
}

std::string explain(const KmedoidsRun& run, Step step, const Focus& focus) {
  return explainAssignment(run, kmedoidsWords, step, focus.selected, distanceToMedoid(run));
}

Cost costOf(const KmedoidsRun& run) {
  const int k = run.outline.k;
  const auto pairsAmong = cost::singleLinkageBySpanningTree;
  double pairs = 0;
  for (int round = 0; round + 1 < run.outline.rounds; ++round) {
    for (const int size : run.sizes(round)) pairs += pairsAmong(size);
  }
  const double assigning = cost::kmeansRound(run.stage->size(), k) * run.outline.rounds;
  return {fmt::format("{} distances to assign, and {} between members to find the medoids: {} in {}.",
                      text::number(assigning), text::number(pairs), text::strong(text::number(assigning + pairs)),
                      text::count(run.outline.rounds, "round")),
          {{"A round, with equal clusters",
            [=](int count) { return cost::kmeansRound(count, k) + k * pairsAmong(count / k); }},
           {"A k-means round", [k](int count) { return cost::kmeansRound(count, k); }}}};
}

}  // namespace shoal
