#pragma once

#include <memory>
#include <vector>

#include "engine/core/distance.hpp"
#include "engine/dbscan/dbscan.hpp"
#include "engine/hierarchy/linkage.hpp"
#include "engine/hierarchy/tree.hpp"

/// Exercises without their words: what is asked, which answers are right, and which wrong method gives another.
namespace shoal::exercises {

/// What is asked. Each comment names the fields that it reads besides the data, and then its answer.
/// "Each row" and "each cluster" mean those in `Problem::asked`.
enum class Task {
  /// `subject`: a row. The distance from it to each row.
  distance,
  /// `subject`: a row. Pick the row nearest to it.
  nearest,
  /// The standard score of each row, in the first column.
  standardise,
  /// `labels`; `subject`: a row. Its a, its b and its silhouette.
  silhouette,

  /// `centres`, or medoids in `chosen`; and the `labels` so far, if any. The nearest centre of each row.
  assign,
  /// `centres` and `labels`. The new place of each cluster's centre.
  move,
  /// `centres` and `labels`. Pick the rows that the next assignment moves.
  changes,
  /// `centres` and `labels`. The sum of squared distances.
  error,
  /// `centres`. Pick the one that gets no points.
  empty,
  /// `chosen`: the centres so far. Pick the row that farthest-first takes next.
  farthest,
  /// `chosen`: the centres so far. The percentage chance that k-means++ takes each row next.
  odds,
  /// `labels`; `subject`: a cluster. Pick its medoid.
  medoid,
  /// `numbers`: the least error for k = 1, 2 and so on. Pick the k at the bend.
  elbow,
  /// No data. `numbers`: n, k and the rounds. The distances in one round and in all, and the possible labellings.
  roundCost,
  /// One column. `centres`; `numbers`: each component's weight and deviation. Each one's percentage of the row.
  shares,

  /// `labels` and `linkage`; `subject`: two clusters. The distance between them.
  linkage,
  /// `labels` and `linkage`. Pick the two clusters that merge next.
  merge,
  /// `labels` and `linkage`; `subject`: the two clusters that merge. Their union's distance to each other cluster.
  row,
  /// `linkage`. The height of every merge, in order.
  heights,
  /// `tree` and `k`, and it needs no data. A height at which a cut leaves k clusters.
  cut,
  /// `tree`, and it needs no data; `subject`: a row. The height at which each row joins it.
  join,
  /// `labels`: the pieces of the spanning tree so far. Pick the two rows that its next edge joins.
  edge,
  /// `labels`. Pick the cluster that DIANA splits next.
  widest,
  /// `labels`; `subject`: the cluster that splits; `chosen`: its splinter group so far. Pick the row that leaves next
  /// or, once there is a group, `nobody`.
  splinter,
  /// No data. `numbers`: n and k. The distances in the first table, the merges that leave k clusters, and the
  /// distances that rescanning looks at.
  treeCost,

  /// `density`; `subject`: a row. Pick the rows that count towards its minPts.
  neighbours,
  /// `density`. The `Role` of each row.
  roles,
  /// `density`; `subject`: a core row; and any `labels` of earlier clusters. Pick the other rows that join its cluster.
  grow,
  /// `density.minPts`. The least eps at which each row is core.
  reach,
  /// `density.minPts` and `k`. An eps at which exactly k rows are core.
  eps,

  /// No data. `spikes` and `neuron`; `numbers`: the times between which it is watched. For each stretch of time, 0 if
  /// the neuron fires and 1 if not.
  fires,
  /// No data. `neuron`; `numbers`: a time. How often it has fired by then, without any input.
  rate,
  /// No data. `spikes`; `numbers`: times. The running state at each.
  state,
  /// Each row is a state. `numbers`: a weight for each column, then the bias. The output for each row.
  readout,
};

enum class Role { core, border, outlier };
inline constexpr int nobody = -1;

/// The settings of `lsm::benchNeuron`, with one synapse that excites and one as strong that inhibits.
struct LoneNeuron {
  double weight = 8;
  double background = 13.5;
  double timeStep = 1;

  bool operator==(const LoneNeuron&) const = default;
};

struct Problem {
  Task task = Task::distance;
  /// Whether the steps that follow are asked too, to the end of the run.
  bool wholeRun = false;

  /// The data is one of these two. It is shared, because it may be all of the learner's own.
  std::shared_ptr<const Points> points;
  std::shared_ptr<const DistanceTable> table;
  Metric metric = Metric::euclidean;

  /// A cluster for each row. None stands for the start: every row alone before merging, and otherwise all together.
  Labels labels;
  Points centres;
  std::vector<int> chosen;
  Linkage linkage = Linkage::single;
  std::shared_ptr<const Tree> tree;
  DbscanOptions density;
  int k = 0;
  /// Times in ms, negated for a spike that inhibits.
  std::vector<double> spikes;
  LoneNeuron neuron;
  std::vector<double> numbers;

  std::vector<int> subject;
  /// The rows, clusters or parts that are asked about, or that can be picked, in rising order. None stands for all.
  std::vector<int> asked;
  /// How far a number or a coordinate may be off. Counts must be exact.
  double tolerance = 0.1;

  bool hasData() const { return points || table; }
  Space space() const { return points ? Space(*points, metric) : Space(*table); }
  int size() const { return hasData() ? space().size() : tree ? tree->leaves : 0; }
  /// The number of centres or medoids.
  int centreCount() const { return centres.empty() ? static_cast<int>(chosen.size()) : centres.size(); }
  /// `labels`, also where they are left out.
  Labels clusterLabels() const;
  /// The rows of each cluster.
  std::vector<std::vector<int>> clusters() const;
  /// The cluster that is split, or whose medoid is wanted.
  int subjectCluster() const { return subject.empty() ? 0 : subject.front(); }
};

}  // namespace shoal::exercises
