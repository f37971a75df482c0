#include <algorithm>

#include "engine/core/error.hpp"
#include "engine/hierarchy/agnes.hpp"
#include "engine/hierarchy/comparison.hpp"
#include "engine/hierarchy/dendrogram.hpp"
#include "engine/hierarchy/diana.hpp"
#include "engine/hierarchy/limits.hpp"
#include "engine/hierarchy/merge_detail.hpp"
#include "engine/hierarchy/newick.hpp"
#include "web/bindings/expose.hpp"
#include "web/bindings/values.hpp"

namespace shoal::js {
namespace {

Linkage toLinkage(const val& value, std::string_view name) {
  return static_cast<Linkage>(toChoice(value, name, {"single", "complete", "average", "centroid", "ward"}));
}

/// It lives as long as `data`.
Space spaceForHierarchy(const Data& data, const Options& options) {
  const Space space = data.space(options.get("metric", toMetric, Metric::euclidean));
  space.requireValid();
  return space;
}

int toNodeNumber(double number) {
  if (!(number >= 0 && number < 1e9) || number != std::floor(number)) {
    refuse("A merge has {} as a node or a size, but those are whole numbers of at least 0.", number);
  }
  return static_cast<int>(number);
}

Tree toTree(const val& value) {
  if (isAbsent(value) || isAbsent(value["merges"])) refuse("The tree must be an object with merges, as agnes gives.");
  const Points rows{toNumbers(value["merges"], "merges"), 4};
  if (rows.values.size() % 4 != 0) refuse("Each merge is 4 numbers, but merges holds {}.", rows.values.size());
  Tree tree{.leaves = rows.size() + 1};
  tree.merges.reserve(rows.size());
  for (int step = 0; step < rows.size(); ++step) {
    const Point row = rows[step];
    tree.merges.push_back({toNodeNumber(row[0]), toNodeNumber(row[1]), row[2], toNodeNumber(row[3])});
  }
  requireTree(tree);
  return tree;
}

std::vector<NodePair> toNodePairs(const val& value, std::string_view name) {
  const Points rows = toPoints(value, name);
  if (!rows.empty() && rows.dims != 2) refuse("Each of {} must be two nodes, not {}.", name, rows.dims);
  std::vector<NodePair> pairs(rows.size());
  for (int row = 0; row < rows.size(); ++row) pairs[row] = {toNodeNumber(rows[row][0]), toNodeNumber(rows[row][1])};
  return pairs;
}

std::vector<std::string> toLeafNames(const val& value, std::string_view name) {
  if (!value.isArray()) refuse("{} must be an array of strings.", name);
  std::vector<std::string> names(value["length"].as<std::size_t>());
  for (std::size_t row = 0; row < names.size(); ++row) names[row] = toText(value[row], "Each name");
  return names;
}

template <class T, class Field>
val typedField(const std::vector<T>& items, Field T::* field) {
  std::vector<Field> values(items.size());
  std::ranges::transform(items, values.begin(), field);
  return typedArray(values);
}

val fromTree(const Tree& tree) {
  std::vector<double> rows(4 * tree.merges.size());
  for (auto next = rows.begin(); const Merge& merge : tree.merges) {
    for (const double value : {1.0 * merge.left, 1.0 * merge.right, merge.height, 1.0 * merge.size}) *next++ = value;
  }
  return object({{"merges", typedArray(rows)}});
}

val fromRowPair(RowPair pair) { return val::array(std::vector{pair.a, pair.b}); }

val fromClusterPair(const ClusterPair& pair) {
  return object({{"a", val(pair.a)}, {"b", val(pair.b)}, {"distance", val(pair.distance)}});
}

val fromUpdate(const DistanceUpdate& update) {
  return object({{"other", val(update.other)},
                 {"fromA", val(update.fromA)},
                 {"fromB", val(update.fromB)},
                 {"between", val(update.between)},
                 {"alphaA", val(update.formula.alphaA)},
                 {"alphaB", val(update.formula.alphaB)},
                 {"beta", val(update.formula.beta)},
                 {"gamma", val(update.formula.gamma)},
                 {"squared", val(update.formula.squared)},
                 {"result", val(update.result)}});
}

val fromCandidate(const SplinterCandidate& candidate) {
  return object(
      {{"row", val(candidate.row)}, {"toRest", val(candidate.toRest)}, {"toSplinter", val(candidate.toSplinter)}});
}

val fromSplinterRound(const SplinterRound& round) {
  return object({{"best", fromCandidate(round.best)},
                 {"runnerUp", fromCandidate(round.runnerUp)},
                 {"candidates", arrayOf(round.candidates, fromCandidate)}});
}

val callAgnes(const val& input, const val& settings) {
  const Options options(settings, {"linkage", "metric", "firstMerges", "labels"});
  const Linkage linkage = options.get("linkage", toLinkage);
  if (options.has("firstMerges") && options.has("labels")) refuse("Give firstMerges or labels, but not both.");
  const Data data = toData(input);
  const Space space = data.space(options.get("metric", toMetric, Metric::euclidean));
  const Tree tree = options.has("labels")
                        ? agnesFrom(space, linkage, options.get("labels", toIntegers))
                        : agnesAfter(space, linkage, options.get("firstMerges", toNodePairs, std::vector<NodePair>{}));
  val result = fromTree(tree);
  if (linkage == Linkage::single) {
    std::vector<int> ends;
    for (const auto [a, b] : tree.edges) {
      ends.push_back(a);
      ends.push_back(b);
    }
    result.set("edges", typedArray(ends));
  }
  return result;
}

val callDiana(const val& input, const val& settings) {
  const Options options(settings, {"metric"});
  const Data data = toData(input);
  return fromTree(diana(data.space(options.get("metric", toMetric, Metric::euclidean))));
}

val callCut(const val& input, const val& settings) {
  const Options options(settings, {"k", "height"});
  if (options.has("k") == options.has("height")) refuse("A cut needs either k or height, and not both.");
  const Tree tree = toTree(input);
  return typedArray(options.has("k") ? cutByCount(tree, options.get("k", toInteger)).labels
                                     : cutByHeight(tree, options.get("height", toNumber)).labels);
}

val callMembers(const val& tree, const val& node) { return typedArray(members(toTree(tree), toInteger(node, "node"))); }

val callDendrogram(const val& input) {
  const Tree tree = toTree(input);
  const Dendrogram layout = layOut(tree);
  return object({{"leafOrder", typedArray(layout.leafOrder)},
                 {"positions", typedField(layout.places, &NodePlace::position)},
                 {"begins", typedField(layout.places, &NodePlace::begin)},
                 {"ends", typedField(layout.places, &NodePlace::end)},
                 {"inversions", typedArray(inversions(tree))}});
}

val callNewick(const val& tree, const val& settings) {
  const auto names = Options(settings, {"names"}).get("names", toLeafNames, std::vector<std::string>{});
  return val(newick(toTree(tree), names));
}

val callCompareClusters(const val& input, const val& settings) {
  const Options options(settings, {"a", "b", "metric"});
  const Data data = toData(input);
  const Space space = spaceForHierarchy(data, options);
  const std::vector<int> rowsA = options.get("a", toIntegers);
  const std::vector<int> rowsB = options.get("b", toIntegers);
  const PairComparison pairs = comparePairs(space, rowsA, rowsB);
  val result = object({{"single", val(pairs.single)},
                       {"complete", val(pairs.complete)},
                       {"average", val(pairs.average)},
                       {"nearest", fromRowPair(pairs.nearest)},
                       {"farthest", fromRowPair(pairs.farthest)},
                       {"pairCount", val(pairs.pairCount)},
                       {"sum", val(pairs.sum)}});
  if (!hasMeans(space)) return result;
  const MeanComparison means = compareMeans(data.points, rowsA, rowsB);
  result.set("means", object({{"centroid", val(means.centroid)},
                              {"ward", val(means.ward)},
                              {"meanA", typedArray(means.meanA)},
                              {"meanB", typedArray(means.meanB)},
                              {"meanMerged", typedArray(means.meanMerged)},
                              {"errorA", val(means.errorA)},
                              {"errorB", val(means.errorB)},
                              {"errorMerged", val(means.errorMerged)}}));
  return result;
}

val callExplainMerge(const val& input, const val& merges, const val& settings) {
  const Options options(settings, {"step", "linkage", "metric"});
  const Linkage linkage = options.get("linkage", toLinkage);
  const int step = options.get("step", toInteger);
  const Data data = toData(input);
  const Space space = spaceForHierarchy(data, options);
  const Tree tree = toTree(merges);
  const Rivals found = rivals(space, linkage, tree, step);
  const Merge& merge = tree.merges[step];
  val result = object({{"merge", fromClusterPair({merge.left, merge.right, merge.height})},
                       {"ties", arrayOf(found.ties, fromClusterPair)},
                       {"tieCount", val(found.tieCount)}});
  if (found.runnerUp) result.set("runnerUp", fromClusterPair(*found.runnerUp));
  if (tree.leaves - step > mostClustersInTable) return result;
  const ClusterTable table = clusterTable(space, linkage, tree, step);
  const auto updates = distanceUpdates(table, linkage, merge.left, merge.right);
  result.set("table", object({{"nodes", typedArray(table.nodes)},
                              {"distances", typedArray(table.distances.values)},
                              {"updates", arrayOf(updates, fromUpdate)}}));
  return result;
}

val callExplainSplit(const val& input, const val& merges, const val& settings) {
  const Options options(settings, {"step", "metric"});
  const int step = options.get("step", toInteger);
  const Data data = toData(input);
  const Tree tree = toTree(merges);
  if (step < 0 || step >= tree.leaves - 1) {
    refuse("No split follows step {}: the tree has {} splits, from step 0.", step, tree.leaves - 1);
  }
  const Split split = explainSplit(spaceForHierarchy(data, options), tree, tree.root() - step);
  val result = object({{"moves", arrayOf(split.moves, fromSplinterRound)},
                       {"splinterNode", val(split.splinterNode)},
                       {"restNode", val(split.restNode)},
                       {"farthest", fromRowPair(split.farthest)},
                       {"diameter", val(split.diameter)}});
  if (split.stop) result.set("stop", fromSplinterRound(*split.stop));
  return result;
}

val callHierarchyLimit(const val& settings) {
  const Options options(settings, {"method", "metric", "dims"});
  const int method =
      toChoice(options["method"], "method", {"single", "complete", "average", "centroid", "ward", "diana"});
  Data data{.points = {.dims = options.get("dims", toInteger, 1)}};
  if (data.points.dims < 1) refuse("dims must be at least 1, but it is {}.", data.points.dims);
  if (!options.has("dims")) data.table.emplace();
  const Space space = spaceForHierarchy(data, options);
  if (method > static_cast<int>(Linkage::ward)) return val(mostPointsForDiana(space));
  requireDefined(space, static_cast<Linkage>(method));
  return val(mostPointsForAgnes(space, static_cast<Linkage>(method)));
}

}  // namespace

EMSCRIPTEN_BINDINGS(hierarchy) {
  expose<callAgnes>("agnes");
  expose<callDiana>("diana");
  expose<callCut>("cut");
  expose<callMembers>("members");
  expose<callDendrogram>("dendrogram");
  expose<callNewick>("newick");
  expose<callCompareClusters>("compareClusters");
  expose<callExplainMerge>("explainMerge");
  expose<callExplainSplit>("explainSplit");
  expose<callHierarchyLimit>("hierarchyLimit");
}

}  // namespace shoal::js
