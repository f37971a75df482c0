#pragma once

#include <map>
#include <vector>

#include "app/model/partition.hpp"
#include "app/model/stage.hpp"
#include "engine/kmeans/seeding.hpp"

namespace shoal {

/// What a step of k-means, k-medoids or a mixture is doing. The kinds that end in -ing are the detail steps.
struct Moment {
  enum class Kind { bare, seeding, seeded, assigning, assigned, moving, moved };

  Kind kind = Kind::bare;
  /// From 0.
  int round = 0;
  /// The pick, the point or the centre that a detail step is about.
  int index = 0;
};

/// What the three methods with centres share: they seed, then assign and move by turns, and end on an assignment.
/// Phase 0 has only the points, phase 1 the starting centres, and each round takes two more.
class CentreRun {
 public:
  struct Outline {
    int k = 0;
    Seeding seeding = Seeding::randomPoints;
    /// Empty for centres placed by hand.
    Seeds seeds;
    int rounds = 0;
    bool converged = false;
  };

  CentreRun(SharedStage shownOn, Metric measuredBy, Outline runOutline)
      : stage(std::move(shownOn)), metric(measuredBy), outline(std::move(runOutline)) {}
  virtual ~CentreRun() = default;

  const SharedStage stage;
  const Metric metric;
  const Outline outline;

  /// Where the centres are drawn when a round begins.
  virtual std::vector<Vec> sitesBefore(int round) const = 0;
  /// The error, cost or log-likelihood after a phase, from phase 2 on.
  virtual double scoreAfter(int phase) const = 0;

  static int assignPhase(int round) { return 2 + 2 * round; }
  int lastPhase() const { return assignPhase(outline.rounds - 1); }
  int detailsAfter(int phase) const;
  Moment momentAt(Step step) const;

  bool isByHand() const { return outline.seeds.rows.empty() && outline.seeds.groups.empty(); }
  bool picksRows() const { return !isByHand() && outline.seeds.groups.empty(); }

  /// The labels that a round gives, and those that it starts from.
  const Labels& assignment(int round) const;
  Labels labelsBefore(int round) const;
  Labels labelsAt(Step step) const;
  Partition partitionAt(Step step) const { return {labelsAt(step)}; }
  std::vector<Vec> sitesAt(Step step) const;
  /// The round whose assignment gave a row the label that it has at this step, if any has yet.
  std::optional<int> roundThatLabelled(Step step, int row) const;

 protected:
  virtual Labels assign(int round) const = 0;

 private:
  using Kind = Moment::Kind;

  /// A step needs at most two rounds, and stepping comes back to them.
  mutable std::map<int, Labels> recentAssignments_;
};

}  // namespace shoal
