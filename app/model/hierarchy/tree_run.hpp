#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/model/focus.hpp"
#include "app/model/hierarchy/requests.hpp"
#include "app/model/partition.hpp"
#include "engine/hierarchy/agnes.hpp"
#include "engine/hierarchy/diana.hpp"

namespace shoal {

/// Where the learner wants the tree cut.
struct CutChoice {
  bool byHeight = false;
  int k = 1;
  double height = 0;

  static CutChoice of(const Settings& settings);
  bool operator==(const CutChoice&) const = default;
};

/// What a step of a run is about.
struct TreeMoment {
  enum class Kind {
    start,
    /// The closest pair, or the widest cluster, has been found.
    choosing,
    /// A point leaves for the splinter group.
    leaving,
    /// No more points leave.
    stopping,
    /// The merge or split is made.
    made,
    cut,
  };

  Kind kind = Kind::start;
  /// The clusters on show are those that this many of the tree's merges leave.
  int merges = 0;
  /// The node being made or split. Negative at the start and the cut.
  int node = -1;
  /// While leaving, the move of the split that is on show.
  int move = 0;

  bool splintering() const { return kind == Kind::leaving || kind == Kind::stopping; }
};

/// What decided a merge, as far as it can be worked out within a frame.
struct MergeEvidence {
  ClusterGap gap;
  /// The rows whose distance is the height, under single or complete linkage.
  std::optional<RowPair> witness;
  std::optional<Rivals> rivals;
};

/// A run of AGNES or DIANA. Phase 0 is the start, each further phase is a merge or a split, and the last is the cut.
class TreeRun {
 public:
  using Done = std::shared_ptr<const Job<TreeRequest>::Done>;

  TreeRun(Done finished, SharedStage shownOn, CutChoice wanted);

  const Done done;
  const SharedStage stage;
  const Metric metric;
  const CutChoice choice;

  const GrownTree& grown() const { return done->result; }
  const Tree& tree() const { return done->result.tree; }
  const NodePlace& placeOf(int node) const { return grown().layout.places[node]; }
  const Input& input() const { return done->request.input; }
  bool divides() const { return !done->request.linkage; }
  /// For AGNES only.
  Linkage linkage() const { return *done->request.linkage; }

  int lastPhase() const { return tree().leaves; }
  int detailsAfter(int phase) const;
  TreeMoment momentAt(Step step) const;
  /// The phase that makes or splits a node, and the reverse.
  int phaseOf(int node) const { return divides() ? tree().nodeCount() - node : node - tree().leaves + 1; }
  int nodeOf(int phase) const { return divides() ? tree().nodeCount() - phase : tree().leaves + phase - 1; }

  /// The clusters that the cut leaves, and the height at which to draw it.
  int cutCount() const { return cutCount_; }
  double cutHeight() const { return cutHeight_; }
  /// False if a tie or an inversion means that no level line leaves exactly `cutCount` clusters.
  bool cutIsLevel() const { return cutIsLevel_; }
  int countAt(double height) const;
  /// A little above the highest merge.
  double ceiling() const;

  const TreeCut& clustersAfter(int merges) const;
  int clusterOf(int row, int merges) const { return clustersAfter(merges).nodes[clustersAfter(merges).labels[row]]; }
  Partition partitionAt(Step step) const;
  int colourOf(int node) const { return grown().colours[node]; }
  /// "L", "IJK" or "{3, 6}"; for a large cluster "ABCD…" or "{17, …}".
  std::string nameOf(int node) const;
  /// The two children, the one with the lowest row first.
  NodePair partsOf(int node) const;
  bool holds(int node, int row) const;
  /// The lowest node that holds both rows.
  int meetingOf(int rowA, int rowB) const;
  /// The clusters of the two points picked last, if those differ.
  std::optional<NodePair> pickedClusters(const Focus& focus, int merges) const;

  const MergeEvidence& evidenceFor(int node) const;
  /// All five linkages, or `only` the part that one of them needs, as far as a frame allows.
  ClusterGap gapBetween(NodePair clusters, std::optional<Linkage> only = {}) const;
  /// Nothing for a cluster that is too large to split again within a frame.
  const std::optional<Split>& splitOf(int node) const;
  /// The size of the splinter group; or, where that is not known, of the smaller part.
  int departuresFrom(int node) const;
  /// Up to `most` of a moment's clusters: those it is about, then those that merge soonest.
  std::vector<int> clustersInPlay(const TreeMoment& moment, int most) const;
  /// Up to `most` of the clusters that can still be split, the widest first.
  std::vector<int> widestClusters(int merges, int most) const;

 private:
  void placeCut();

  int cutCount_ = 1;
  double cutHeight_ = 0;
  bool cutIsLevel_ = true;
  // The sentence, the picture and the views of one step all ask for the same things.
  mutable Memo<TreeCut, int> clusters_;
  mutable Memo<MergeEvidence, int> evidence_;
  mutable Memo<std::optional<Split>, int> split_;
};

/// A part of the table of distances between clusters at one moment of AGNES.
struct TableExcerpt {
  TableExcerpt(const TreeRun& run, const TreeMoment& moment, int most);

  /// In order of their first rows.
  std::vector<int> shown;
  /// The cluster just made, or negative. The request measures its two parts in its place, to show the update.
  int merged = -1;
  ClusterTableRequest request;

  /// The new row, beginning with the cluster that merges soonest.
  std::vector<DistanceUpdate> updates(const TreeRun& run, const ClusterTable& measured) const;
};

}  // namespace shoal
