#include "app/model/kmeans/centre_run.hpp"

namespace shoal {

int CentreRun::detailsAfter(int phase) const {
  if (phase > 0) return phase % 2 == 1 ? stage->size() : outline.k;
  if (isByHand()) return 0;
  if (picksRows()) return outline.k;
  // A sample is drawn and then grouped; a partition is only dealt.
  return outline.seeds.isPartition() ? 1 : 2;
}

Moment CentreRun::momentAt(Step step) const {
  const bool detail = step.detail > 0;
  if (step.phase == 0) return {detail ? Kind::seeding : Kind::bare, 0, step.detail - 1};
  if (step.phase % 2 == 0) return {detail ? Kind::moving : Kind::assigned, step.phase / 2 - 1, step.detail - 1};
  if (detail) return {Kind::assigning, step.phase / 2, step.detail - 1};
  return step.phase == 1 ? Moment{Kind::seeded} : Moment{Kind::moved, step.phase / 2 - 1};
}

const Labels& CentreRun::assignment(int round) const {
  std::erase_if(recentAssignments_, [round](const auto& entry) { return std::abs(entry.first - round) > 1; });
  if (!recentAssignments_.contains(round)) recentAssignments_[round] = assign(round);
  return recentAssignments_[round];
}

Labels CentreRun::labelsBefore(int round) const {
  if (round > 0) return assignment(round - 1);
  return outline.seeds.isPartition() ? outline.seeds.groups : Labels(stage->size(), noise);
}

Labels CentreRun::labelsAt(Step step) const {
  const Moment moment = momentAt(step);
  if (moment.kind == Kind::bare) return Labels(stage->size(), noise);
  if (moment.kind >= Kind::assigned) return assignment(moment.round);
  Labels labels = labelsBefore(moment.round);
  if (moment.kind == Kind::assigning) std::copy_n(assignment(moment.round).begin(), moment.index + 1, labels.begin());
  if (moment.kind == Kind::seeding && !picksRows() && moment.index == 1) {
    const Seeds& sample = outline.seeds;
    for (std::size_t index = 0; index < sample.rows.size(); ++index) labels[sample.rows[index]] = sample.groups[index];
  }
  return labels;
}

std::vector<Vec> CentreRun::sitesAt(Step step) const {
  const Moment moment = momentAt(step);
  std::vector<Vec> sites = sitesBefore(moment.kind == Kind::moved ? moment.round + 1 : moment.round);
  if (moment.kind <= Kind::seeding) sites.resize(moment.kind == Kind::seeding && picksRows() ? moment.index + 1 : 0);
  if (moment.kind == Kind::moving) std::copy_n(sitesBefore(moment.round + 1).begin(), moment.index + 1, sites.begin());
  return sites;
}

std::optional<int> CentreRun::roundThatLabelled(Step step, int row) const {
  const Moment moment = momentAt(step);
  const bool waiting = moment.kind < Kind::assigning || (moment.kind == Kind::assigning && row > moment.index);
  const int round = waiting ? moment.round - 1 : moment.round;
  return round < 0 ? std::nullopt : std::optional(round);
}

}  // namespace shoal
