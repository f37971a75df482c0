#include "engine/core/error.hpp"
#include "engine/metrics/agreement.hpp"
#include "engine/metrics/classical_scaling.hpp"
#include "engine/metrics/costs.hpp"
#include "engine/metrics/pca.hpp"
#include "engine/metrics/profiles.hpp"
#include "engine/metrics/silhouette.hpp"
#include "engine/metrics/standardise.hpp"
#include "web/bindings/expose.hpp"
#include "web/bindings/values.hpp"

namespace shoal::js {
namespace {

val scoreSilhouette(const val& data, const val& labels, const val& settings) {
  const Options options(settings, {"metric", "rows"});
  const Data input = toData(data);
  const Space space = input.space(options.get("metric", toMetric, Metric::euclidean));
  const Labels clusters = toIntegers(labels, "labels");
  const Silhouette scores = options.has("rows") ? silhouetteOfRows(space, clusters, options.get("rows", toIntegers))
                                                : silhouette(space, clusters);
  return object({{"mean", val(scores.mean)},
                 {"values", typedArray(scores.values)},
                 {"within", typedArray(scores.within)},
                 {"between", typedArray(scores.between)},
                 {"neighbour", typedArray(scores.neighbour)}});
}

val tabulateLabels(const val& first, const val& second) {
  const Contingency table = contingency(toIntegers(first, "labels"), toIntegers(second, "labels"));
  return object({{"rowLabels", typedArray(table.rowLabels)},
                 {"columnLabels", typedArray(table.columnLabels)},
                 {"counts", typedArray(table.counts)}});
}

val scoreAgreement(const val& first, const val& second) {
  return val(adjustedRandIndex(toIntegers(first, "labels"), toIntegers(second, "labels")));
}

val matchLabels(const val& labels, const val& reference) {
  return typedArray(matchClusters(toIntegers(labels, "labels"), toIntegers(reference, "reference")));
}

val profileClusters(const val& data, const val& labels) {
  val result = val::array();
  for (const Profile& profile : clusterProfiles(toPoints(data, "data"), toIntegers(labels, "labels"))) {
    val columns = val::array();
    for (const auto& [mean, deviation, min, max] : profile.columns) {
      columns.call<void>("push",
                         object({{"mean", val(mean)}, {"sd", val(deviation)}, {"min", val(min)}, {"max", val(max)}}));
    }
    result.call<void>("push", object({{"size", val(profile.size)}, {"columns", columns}}));
  }
  return result;
}

val standardiseColumns(const val& data) {
  const Points points = toPoints(data, "data");
  const Standardisation units = standardisationOf(points);
  return object({{"points", typedArray(units.toStandard(points).values)},
                 {"dims", val(points.dims)},
                 {"means", typedArray(units.means)},
                 {"scales", typedArray(units.scales)}});
}

val findComponents(const val& data, const val& settings) {
  const Points points = toPoints(data, "data");
  const Pca found = pca(points, Options(settings, {"components"}).get("components", toInteger, 2));
  return object({{"points", typedArray(found.project(points).values)},
                 {"dims", val(found.components.size())},
                 {"mean", typedArray(found.mean)},
                 {"components", typedArray(found.components.values)},
                 {"variances", typedArray(found.variances)},
                 {"shares", typedArray(found.shares)}});
}

val mapDistances(const val& data) {
  const Data input = toData(data);
  if (!input.table) refuse("Classical scaling needs a distance table, given as {{ distances }}.");
  const DistanceMap map = classicalScaling(*input.table);
  return object({{"points", typedArray(map.points.values)}, {"dims", val(2)}, {"stress", val(map.stress)}});
}

val countTextbookCosts(const val& settings) {
  const Options options(settings, {"n", "k"});
  const int n = options.get("n", toInteger);
  const int k = options.get("k", toInteger, 2);
  if (n < 1 || k < 1) refuse("n and k must be at least 1, but they are {} and {}.", n, k);
  return object({{"kmeansRound", val(cost::kmeansRound(n, k))},
                 {"dbscanByScanning", val(cost::dbscanByScanning(n))},
                 {"singleLinkageByRescanning", val(cost::singleLinkageByRescanning(n))},
                 {"singleLinkageByPriorityQueue", val(cost::singleLinkageByPriorityQueue(n))},
                 {"singleLinkageBySpanningTree", val(cost::singleLinkageBySpanningTree(n))},
                 {"dianaWithEvenSplits", val(cost::dianaWithEvenSplits(n))}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(metrics) {
  expose<scoreSilhouette>("silhouette");
  expose<tabulateLabels>("contingency");
  expose<scoreAgreement>("adjustedRandIndex");
  expose<matchLabels>("matchClusters");
  expose<profileClusters>("profiles");
  expose<standardiseColumns>("standardise");
  expose<findComponents>("pca");
  expose<mapDistances>("classicalScaling");
  expose<countTextbookCosts>("textbookCosts");
}

}  // namespace shoal::js
