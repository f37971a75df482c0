#include "app/model/hierarchy/requests.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <ranges>

#include "app/figures/palette.hpp"
#include "app/model/job_codec.hpp"
#include "engine/core/up_to.hpp"
#include "engine/hierarchy/agnes.hpp"
#include "engine/hierarchy/diana.hpp"
#include "engine/hierarchy/limits.hpp"

namespace shoal {
namespace {

constexpr int hueCount = std::tuple_size_v<decltype(Palette::clusters)>;

std::vector<int> firstRowsOf(const Tree& tree) {
  std::vector<int> rows = upTo(tree.leaves);
  for (const Merge& merge : tree.merges) rows.push_back(std::min(rows[merge.left], rows[merge.right]));
  return rows;
}

/// The branch with the lowest row goes on the left. Names then read in order where they can, and branches do not swap
/// sides as a point is dragged.
Dendrogram layOutInRowOrder(Tree tree, const std::vector<int>& firstRows) {
  for (Merge& merge : tree.merges) {
    if (firstRows[merge.right] < firstRows[merge.left]) std::swap(merge.left, merge.right);
  }
  return layOut(tree);
}

/// A tree does not say which child broke away. In a small set, repeating the splits finds out.
std::vector<int> splintersOf(const Space& space, const Tree& tree, std::span<const SplinterTie> ties) {
  constexpr int mostLeaves = 500;
  std::vector<int> splinters;
  double work = 0;
  for (int node = tree.leaves; node < tree.nodeCount() && tree.leaves <= mostLeaves; ++node) {
    work += workOfSplit(space, tree, node);
    if (work > workPerFrame / 2) break;
    splinters.push_back(explainSplit(space, tree, node, {}, ties).splinterNode);
  }
  return splinters;
}

/// Remembers the colours of a sample of the rows, to find the colour that is farthest from a cluster.
class ColourMap {
 public:
  ColourMap(const Space& space, const GrownTree& grown)
      : space_(space), grown_(grown), colours_(1 + (space.size() - 1) / stride_) {}

  /// The smaller clusters of a large tree are too many to place with care, and too small for it to show.
  bool exhausted() const { return workOfPairs(space_, measured_) > workPerFrame / 12; }

  void paint(int node, int colour) {
    const NodePlace& place = grown_.layout.places[node];
    for (int sample = (place.begin + stride_ - 1) / stride_; sample * stride_ < place.end; ++sample) {
      colours_[sample] = colour;
    }
  }

  /// Among colours that are equally far, or not in the sample at all, it counts on from `first`.
  int farthestFrom(int node, int barred, int first) {
    std::array<double, hueCount> nearest{};
    nearest.fill(std::numeric_limits<double>::infinity());
    const auto rows = grown_.rowsOf(node);
    for (std::size_t index = 0; index < rows.size(); index += 1 + rows.size() / 4) {
      for (int sample = 0; sample < std::ssize(colours_); ++sample) {
        double& least = nearest[colours_[sample]];
        least = std::min(least, space_.distance(rows[index], grown_.layout.leafOrder[sample * stride_]));
      }
      measured_ += static_cast<double>(colours_.size());
    }
    nearest[barred] = -1;
    std::ranges::rotate(nearest, nearest.begin() + first);
    return (first + static_cast<int>(std::ranges::max_element(nearest) - nearest.begin())) % hueCount;
  }

 private:
  const Space& space_;
  const GrownTree& grown_;
  int stride_ = 1 + space_.size() / 200;
  std::vector<int> colours_;
  double measured_ = 0;
};

/// From the root down, one child keeps its parent's colour and the other takes a new one. So colours hold still from
/// step to step, and up to twelve clusters all differ.
std::vector<std::uint8_t> coloursOf(const Space& space, const GrownTree& grown) {
  const Tree& tree = grown.tree;
  std::vector<std::uint8_t> colours(tree.nodeCount());
  ColourMap map(space, grown);
  for (int node = tree.root(); node >= tree.leaves; --node) {
    const int newcomer = grown.knownSplinter(node).value_or(grown.otherChild(node, grown.largerChild(node)));
    const int clustersBefore = tree.nodeCount() - node;
    int colour = clustersBefore;
    if (clustersBefore >= hueCount) {
      colour = (colours[node] + 1 + clustersBefore % (hueCount - 1)) % hueCount;
      if (!map.exhausted()) colour = map.farthestFrom(newcomer, colours[node], colour);
    }
    map.paint(newcomer, colour);
    colours[newcomer] = static_cast<std::uint8_t>(colour);
    colours[grown.otherChild(node, newcomer)] = colours[node];
  }
  return colours;
}

}  // namespace

GrownTree TreeRequest::run(const Progress& progress) const {
  const Space space = input.space();
  GrownTree grown{linkage ? agnesWithTies(space, *linkage, mergeTies, progress)
                          : withSplitOrder(diana(space, progress, splinterTies), splitTies)};
  grown.firstRows = firstRowsOf(grown.tree);
  grown.layout = layOutInRowOrder(grown.tree, grown.firstRows);
  if (!linkage) grown.splinters = splintersOf(space, grown.tree, splinterTies);
  grown.colours = coloursOf(space, grown);
  for (const int merge : inversions(grown.tree)) grown.inverted.push_back(grown.tree.leaves + merge);
  return grown;
}

std::shared_ptr<const LiftedClusters> lift(const GrownTree& grown, std::vector<int> nodes) {
  LiftedClusters lifted{std::move(nodes)};
  for (const int node : lifted.nodes) lifted.rows.emplace_back(std::from_range, grown.rowsOf(node));
  return std::make_shared<const LiftedClusters>(std::move(lifted));
}

double workOfGap(const Space& space, Linkage linkage, double sizeA, double sizeB) {
  // Gathering a row costs as much as several distances, which tells when one cluster is tiny.
  return workOfPairs(space, usesMeans(linkage) ? 3 * (sizeA + sizeB) : sizeA * sizeB + 10 * (sizeA + sizeB));
}

double ClusterTableRequest::work() const {
  const auto& rows = clusters->rows;
  double total = 0;
  for (std::size_t b = 0; b < rows.size(); ++b) {
    for (std::size_t a = 0; a < b; ++a) total += workOfGap(input.space(), linkage, rows[a].size(), rows[b].size());
  }
  return total;
}

ClusterTable ClusterTableRequest::run(const Progress& progress) const {
  const auto& rows = clusters->rows;
  const auto count = static_cast<int>(rows.size());
  ClusterTable table{.nodes = clusters->nodes, .distances = {std::vector<double>(rows.size() * rows.size()), count}};
  const double share = 2.0 / std::max(1, count * (count - 1));
  double done = 0;
  for (int b = 0; b < count; ++b) {
    table.sizes.push_back(static_cast<int>(rows[b].size()));
    for (int a = 0; a < b; ++a) {
      table.distances.values[a * count + b] = table.distances.values[b * count + a] =
          linkageDistance(input.space(), linkage, rows[a], rows[b], progress.part(done, done + share));
      done += share;
      progress.report(done);
    }
  }
  return table;
}

double ClusterGapRequest::work() const { return ClusterTableRequest{input, Linkage::average, clusters}.work(); }

ClusterGap ClusterGapRequest::run(const Progress& progress) const {
  const auto& rows = clusters->rows;
  ClusterGap gap{comparePairs(input.space(), rows[0], rows[1], progress)};
  if (hasMeans(input.space())) gap.means = compareMeans(*input.points, rows[0], rows[1]);
  return gap;
}

template struct JobCodec<TreeRequest>;
template struct JobCodec<ClusterTableRequest>;
template struct JobCodec<ClusterGapRequest>;

}  // namespace shoal
