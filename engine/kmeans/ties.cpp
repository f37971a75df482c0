#include "engine/kmeans/ties.hpp"

#include <algorithm>
#include <utility>

#include "engine/kmeans/lloyd.hpp"

namespace shoal {
namespace {

KmeansRound roundGiving(const Points& points, const Points& centres, const Labels& before, const Labels& labels) {
  KmeansRound round{.changed = countChanges(before, labels),
                    .sizes = std::vector<int>(centres.size()),
                    .errorAfterAssign = squaredError(points, labels, centres)};
  for (const int label : labels) ++round.sizes[label];
  round.centres = round.changed > 0 ? movedToMeans(points, labels, centres) : centres;
  round.errorAfterMove = squaredError(points, labels, round.centres);
  return round;
}

}  // namespace

CentreChoice settleTies(CentreChoice choice, std::span<const CentreTie> ties, int round, int row) {
  for (const CentreTie& tie : ties) {
    if (tie.round != round || tie.row != row || tie.centre == choice.nearest) continue;
    if (std::ranges::contains(choice.tiedCentres, tie.centre))
      choice.runnerUp = std::exchange(choice.nearest, tie.centre);
  }
  return choice;
}

Labels settleTies(Labels labels, std::span<const CentreTie> ties, int round,
                  const std::function<CentreChoice(int)>& choiceOf) {
  for (const CentreTie& tie : ties) {
    if (tie.round != round || tie.row < 0 || tie.row >= std::ssize(labels)) continue;
    labels[tie.row] = settleTies(choiceOf(tie.row), ties, round, tie.row).nearest;
  }
  return labels;
}

Labels labelsInRound(const Points& points, const KmeansTrace& trace, std::span<const CentreTie> ties, int round) {
  return settleTies(labelsInRound(points, trace, round), ties, round,
                    [&](int row) { return chooseCentre(points[row], trace.centresBefore(round)); });
}

KmeansTrace kmeansWithTies(const Points& points, const KmeansOptions& options, std::span<const CentreTie> ties,
                           const Progress& progress) {
  KmeansTrace trace = kmeans(points, options, progress);
  for (int round = 0; round < std::ssize(trace.rounds); ++round) {
    if (!std::ranges::contains(ties, round, &CentreTie::round)) continue;
    Labels labels = labelsInRound(points, trace, ties, round);
    if (labels == labelsInRound(points, trace, round)) continue;
    const Labels before = round > 0                         ? labelsInRound(points, trace, ties, round - 1)
                          : trace.start.seeds.isPartition() ? trace.start.seeds.groups
                                                            : Labels(points.size(), noise);
    trace.rounds[round] = roundGiving(points, trace.centresBefore(round), before, labels);
    trace.rounds.resize(round + 1);
    trace.converged = trace.rounds.back().changed == 0;
    trace.labels = labels;
    if (trace.converged || round + 1 == options.maxRounds) break;

    const Progress again = progress.part(1, 1);
    KmeansTrace rest = Lloyd(points, again)
                           .run({{.groups = std::move(labels)}, trace.centres()}, options.maxRounds - round - 1, again);
    trace.rounds.append_range(rest.rounds);
    trace.labels = std::move(rest.labels);
    trace.converged = rest.converged;
  }
  return trace;
}

}  // namespace shoal
