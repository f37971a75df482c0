#include "engine/dbscan/dbscan.hpp"

#include "engine/dbscan/explain.hpp"
#include "engine/dbscan/k_distances.hpp"
#include "web/bindings/expose.hpp"
#include "web/bindings/values.hpp"

namespace shoal::js {
namespace {

struct DbscanRun {
  Data data;
  Metric metric = Metric::euclidean;
  DbscanOptions options;
  DbscanTrace trace;
};

DbscanRun runDbscan(const val& data, const val& settings) {
  const Options options(settings, {"eps", "minPts", "metric"});
  DbscanRun run{.data = toData(data),
                .metric = options.get("metric", toMetric, Metric::euclidean),
                .options = {options.get("eps", toNumber), options.get("minPts", toInteger)}};
  run.trace = dbscan(run.data.space(run.metric), run.options);
  return run;
}

val fromDbscanResult(const DbscanTrace& trace) {
  return object({{"labels", typedArray(trace.labels)}, {"core", typedArray(trace.core)}});
}

val dbscanCall(const val& data, const val& settings) { return fromDbscanResult(runDbscan(data, settings).trace); }

val dbscanTraceCall(const val& data, const val& settings) {
  const DbscanRun run = runDbscan(data, settings);
  val result = fromDbscanResult(run.trace);
  result.set("examined", typedArray(run.trace.examined));
  result.set("queueEnd", typedArray(run.trace.queueEnd));
  result.set("clusters", arrayOf(run.trace.clusters, [](StepRange steps) {
               return object({{"begin", val(steps.begin)}, {"end", val(steps.end)}});
             }));
  const std::vector<SharedBorder> shared = sharedBorders(run.data.space(run.metric), run.options, run.trace);
  result.set("sharedBorders", arrayOf(shared, [](const SharedBorder& border) {
               return object({{"row", val(border.row)}, {"clusters", typedArray(border.clusters)}});
             }));
  return result;
}

val kDistancesCall(const val& data, const val& settings) {
  const Options options(settings, {"k", "metric"});
  const Data input = toData(data);
  const Space space = input.space(options.get("metric", toMetric, Metric::euclidean));
  const KDistances plot = kDistances(space, options.get("k", toInteger));
  return object({{"distances", typedArray(plot.distances)}, {"rows", typedArray(plot.rows)}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(dbscan) {
  expose<dbscanCall>("dbscan");
  expose<dbscanTraceCall>("dbscanTrace");
  expose<kDistancesCall>("kDistances");
}

}  // namespace shoal::js
