#include <numeric>

#include <fmt/format.h>

#include "app/narration/arithmetic.hpp"
#include "app/narration/kmeans/methods.hpp"
#include "app/narration/text.hpp"
#include "engine/metrics/costs.hpp"

namespace shoal {

const CentreWords kmeansWords{"k-means",
                              "centre",
                              "error",
                              "the sum of squared distances to the centres",
                              {"assign the points", "Which cluster will each point join?"},
                              {"move the centres", "Where will the centres move to?"},
                              {"Choose k starting centres", "Assign each point to its nearest centre",
                               "Move each centre to its points’ mean", "Repeat until no point changes"}};

namespace {

CentreDistance distanceToMean(const KmeansRun& run) {
  return [&run](int row, int centre, int round, int digits) {
    return text::distanceWorking((*run.stage->points)[row], run.trace().centresBefore(round)[centre], Metric::euclidean,
                                 digits);
  };
}

/// "((1 + 3) / 2, (4 + 6) / 2) = (2, 5)". With `brief`, the sums are given already added up.
std::string meanWorking(const KmeansRun& run, int round, int centre, const std::vector<int>& rows, bool brief) {
  const Points& points = *run.stage->points;
  const Point mean = run.trace().rounds[round].centres[centre];
  std::vector<std::string> columns;
  for (int column = 0; column < std::min(points.dims, 2); ++column) {
    std::vector<double> terms(rows.size());
    std::ranges::transform(rows, terms.begin(), [&](int row) { return points[row][column]; });
    const std::string total = brief || rows.size() == 1 ? text::number(std::reduce(terms.begin(), terms.end()), 4)
                                                        : "(" + text::sum(terms) + ")";
    columns.push_back(fmt::format("{} / {}", total, text::count(std::ssize(rows))));
  }
  const std::string result = text::strong(text::coordinates(mean));
  if (points.dims == 1) return fmt::format("{} = {}", columns[0], result);
  return fmt::format("({}, {}{}) = {}", columns[0], columns[1], points.dims > 2 ? ", …" : "", result);
}

void narrateOneMean(const KmeansRun& run, int round, int centre, Narration& narration) {
  const std::vector<int> rows = rowsIn(run.assignment(round), centre);
  const std::string name = text::capitalised(centreName(kmeansWords, centre));
  if (rows.empty()) {
    narration.sentence = name + " has no points, and so no mean. It stays where it is.";
    narration.working = "It may yet win points back as the other centres move.";
    return;
  }
  const bool stays =
      std::ranges::equal(run.trace().centresBefore(round)[centre], run.trace().rounds[round].centres[centre]);
  const std::string whose = run.stage->size() <= mostNamedPoints ? text::names(*run.stage, rows, 8)
                                                                 : "its " + text::count(std::ssize(rows), "point");
  narration.sentence = fmt::format("{} {} the mean of {}.", name, stays ? "is already at" : "moves to", whose);
  narration.working = meanWorking(run, round, centre, rows, false) + ".";
}

void narrateAllMeans(const KmeansRun& run, int round, Narration& narration) {
  const Points& before = run.trace().centresBefore(round);
  const Points& after = run.trace().rounds[round].centres;
  const auto travel = [&](int centre) { return distance(before[centre], after[centre]); };
  const int farthest = std::ranges::max(std::views::iota(0, run.outline.k), {}, travel);
  const std::string change = scoreChange(run, kmeansWords, CentreRun::assignPhase(round) + 1);
  if (travel(farthest) == 0) {
    narration.sentence = "Every centre is already at the mean of its points, so none moves.";
    narration.working = change;
    return;
  }
  const std::vector<int> rows = rowsIn(run.assignment(round), farthest);
  narration.sentence = "Each centre moves to the mean of its points. " + change;
  narration.working = fmt::format("{} goes farthest, to {}.", text::capitalised(centreName(kmeansWords, farthest)),
                                  meanWorking(run, round, farthest, rows, rows.size() > 3));
  if (std::ranges::contains(run.sizes(round), 0)) narration.working += " A centre with no points stays where it is.";
}

}  // namespace

Narration narrate(const KmeansRun& run, Step step, bool inDetail) {
  using enum Moment::Kind;
  const Moment moment = run.momentAt(step);
  Narration narration = narrateOutline(run, kmeansWords, step, inDetail);
  if (moment.kind == assigning || moment.kind == assigned)
    narrateAssignment(run, kmeansWords, moment, distanceToMean(run), narration);
  if (moment.kind == moving) narrateOneMean(run, moment.round, moment.index, narration);
  if (moment.kind == moved) narrateAllMeans(run, moment.round, narration);
  return narration;
}

std::string explain(const KmeansRun& run, Step step, const Focus& focus) {
  return explainAssignment(run, kmeansWords, step, focus.selected, distanceToMean(run));
}

Narration narrateHeldCentre(const KmeansRun& run, Step step, int centre, Point place) {
  const Points& points = *run.stage->points;
  const Labels& labels = run.assignment(run.momentAt(step).round);
  Points centres = run.centresAt(step);
  const Points means = movedToMeans(points, labels, centres);
  std::ranges::copy(means[centre], centres[centre].begin());
  const double least = squaredError(points, labels, centres);
  const double offset = distance(place, means[centre]);
  const auto size = std::ranges::count(labels, centre);
  const double error = least + static_cast<double>(size) * offset * offset;
  return {fmt::format("With {} held {} from the mean of its {}, the error is {}.", centreName(kmeansWords, centre),
                      text::number(offset), text::count(size, "point"), text::strong(text::number(error))),
          fmt::format("{} at the mean + {} × {}² = {}. Nowhere beats the mean. Let go to run on from here.",
                      text::number(least), text::count(size), text::number(offset), text::number(error)),
          2};
}

Cost costOf(const KmeansRun& run) {
  const int k = run.outline.k;
  const int rounds = run.outline.rounds;
  const double perRound = cost::kmeansRound(run.stage->size(), k);
  return {
      fmt::format("{} × {} = {} distances a round, so {} in {}. Few rounds are usual; exponentially many are possible.",
                  text::count(run.stage->size(), "point"), text::count(k, "centre"), text::number(perRound),
                  text::strong(text::number(perRound * rounds)), text::count(rounds, "round")),
      {{"One round", [k](int count) { return cost::kmeansRound(count, k); }},
       {"All pairs, for comparison", cost::singleLinkageBySpanningTree}}};
}

}  // namespace shoal
