#include "engine/kmeans/lloyd.hpp"

#include <functional>
#include <numeric>
#include <ranges>
#include <utility>

#include "engine/core/error.hpp"
#include "engine/kmeans/assignment.hpp"

namespace shoal {
namespace {

struct Savings {
  double byAssigning = 0;
  double byMoving = 0;
};

/// Works back from the final error. Adding up savings loses no digits, as subtracting them would.
void fillInErrors(std::vector<KmeansRound>& rounds, const std::vector<Savings>& savings, double error) {
  for (int round = static_cast<int>(rounds.size()) - 1; round >= 0; --round) {
    rounds[round].errorAfterMove = error;
    error += savings[round].byMoving;
    rounds[round].errorAfterAssign = error;
    error += savings[round].byAssigning;
  }
}

}  // namespace

Lloyd::Lloyd(const Points& points, const Progress& progress)
    : points_(points),
      assigner_(points.dims <= mostBoxColumns ? boxAssigner(points, progress) : boundsAssigner(points, progress)) {}

KmeansTrace Lloyd::run(KmeansStart start, int maxRounds, const Progress& progress) {
  KmeansTrace trace{.start = std::move(start)};
  ClusterSums clusters(trace.start.centres);
  std::vector<Savings> savings;
  assigner_->reset(clusters.centres().size());

  for (int round = 0; round < maxRounds && !trace.converged; ++round) {
    progress.report(progressAfterRounds(round));
    assigner_->assign(clusters, progress.part(progressAfterRounds(round), progressAfterRounds(round + 1)));
    auto [changed, savedByAssigning] = clusters.takeChanges();
    if (round == 0 && trace.start.seeds.isPartition()) {
      changed = countChanges(trace.start.seeds.groups, assigner_->labels());
    }

    if (clusters.needsRecount()) clusters.recount(points_, assigner_->labels());
    if (changed > 0) clusters.moveCentresToMeans();

    savings.push_back({savedByAssigning, clusters.takeChanges().errorSaved});
    trace.rounds.push_back({.changed = changed, .sizes = clusters.sizes(), .centres = clusters.centres()});
    trace.converged = changed == 0;
  }

  trace.labels = assigner_->labels();
  fillInErrors(trace.rounds, savings, squaredError(points_, trace.labels, trace.centres()));
  return trace;
}

void requireRounds(int maxRounds) {
  if (maxRounds < 1) refuse("maxRounds must be at least 1, but it is {}.", maxRounds);
}

int countChanges(const Labels& before, const Labels& after) {
  return std::inner_product(before.begin(), before.end(), after.begin(), 0, std::plus(), std::not_equal_to());
}

}  // namespace shoal
