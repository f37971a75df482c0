#include "engine/kmeans/kmeans.hpp"

#include "engine/kmeans/kmedoids.hpp"
#include "engine/kmeans/mixture.hpp"
#include "engine/kmeans/restarts.hpp"
#include "engine/kmeans/start.hpp"
#include "web/bindings/expose.hpp"
#include "web/bindings/values.hpp"

namespace shoal::js {
namespace {

Seeding toSeeding(const val& value, std::string_view name) {
  return static_cast<Seeding>(toChoice(value, name, {"kmeans++", "random", "partition", "farthest", "hierarchical"}));
}

/// Reads `init` and `seed` into any options that have a seeding.
template <class Seeded>
Seeded withSeeding(Seeded seeded, const Options& options) {
  seeded.seeding = options.get("init", toSeeding, seeded.seeding);
  seeded.seed = options.get("seed", toSeed, seeded.seed);
  return seeded;
}

KmeansOptions toKmeansOptions(const Options& options) {
  KmeansOptions read = withSeeding(KmeansOptions{.k = options.get("k", toInteger)}, options);
  read.centres = options.get("centres", toPoints, read.centres);
  read.labels = options.get("labels", toIntegers, read.labels);
  read.maxRounds = options.get("maxRounds", toInteger, read.maxRounds);
  return read;
}

Restarts runKmeans(const val& data, const val& settings, int restarts) {
  const Options options(settings, {"k", "centres", "labels", "init", "seed", "restarts", "maxRounds"});
  const Points points = toPoints(data, "data");
  const KmeansOptions read = toKmeansOptions(options);
  return kmeansRestarts(points, read, options.get("restarts", toInteger, restarts));
}

val fromSeeds(const Seeds& seeds) {
  return object({{"rows", typedArray(seeds.rows)}, {"groups", typedArray(seeds.groups)}});
}

val fromKmeansResult(const KmeansTrace& trace) {
  return object({{"labels", typedArray(trace.labels)},
                 {"centres", typedArray(trace.centres().values)},
                 {"sse", val(trace.error())},
                 {"rounds", val(trace.rounds.size())},
                 {"converged", val(trace.converged)}});
}

val kmeansCall(const val& data, const val& settings) { return fromKmeansResult(runKmeans(data, settings, 1).best); }

val kmeansTraceCall(const val& data, const val& settings) {
  const KmeansTrace trace = runKmeans(data, settings, 1).best;
  val result = fromKmeansResult(trace);
  result.set("seeds", fromSeeds(trace.start.seeds));
  result.set("startCentres", typedArray(trace.start.centres.values));
  result.set("history", arrayOf(trace.rounds, [](const KmeansRound& round) {
               return object({{"changed", val(round.changed)},
                              {"sizes", typedArray(round.sizes)},
                              {"sseAfterAssign", val(round.errorAfterAssign)},
                              {"centres", typedArray(round.centres.values)},
                              {"sseAfterMove", val(round.errorAfterMove)}});
             }));
  return result;
}

val kmeansRestartsCall(const val& data, const val& settings) {
  return arrayOf(runKmeans(data, settings, 10).ranked, [](const Restart& restart) {
    return object({{"seed", val(restart.seed)},
                   {"sse", val(restart.error)},
                   {"rounds", val(restart.rounds)},
                   {"converged", val(restart.converged)},
                   {"centres", typedArray(restart.centres.values)},
                   {"optimum", val(restart.optimum)}});
  });
}

val nearestCentresCall(const val& data, const val& given) {
  const Points points = toPoints(data, "data");
  const Points centres = toPoints(given, "centres");
  if (points.empty()) return typedArray(Labels());
  requireFinite(points);
  requireCentres(centres, points.dims);
  return typedArray(nearestCentres(points, centres));
}

val elbowCall(const val& data, const val& settings) {
  const Options options(settings, {"maxK", "restarts", "init", "seed"});
  ElbowOptions read = withSeeding(ElbowOptions{}, options);
  read.maxK = options.get("maxK", toInteger, read.maxK);
  read.restarts = options.get("restarts", toInteger, read.restarts);
  return arrayOf(elbow(toPoints(data, "data"), read), [](const ElbowPoint& point) {
    return object({{"k", val(point.k)},
                   {"seed", val(point.seed)},
                   {"sse", val(point.error)},
                   {"meanDistance", val(point.meanDistance)},
                   {"centres", typedArray(point.centres.values)}});
  });
}

val kmedoidsCall(const val& data, const val& settings) {
  const Options options(settings, {"k", "metric", "medoids", "init", "seed", "maxRounds"});
  KmedoidsOptions read = withSeeding(KmedoidsOptions{.k = options.get("k", toInteger)}, options);
  read.medoids = options.get("medoids", toIntegers, read.medoids);
  read.maxRounds = options.get("maxRounds", toInteger, read.maxRounds);
  const Data input = toData(data);
  const KmedoidsTrace trace = kmedoids(input.space(options.get("metric", toMetric, Metric::euclidean)), read);
  const val history = arrayOf(trace.rounds, [](const KmedoidsRound& round) {
    return object({{"changed", val(round.changed)},
                   {"sizes", typedArray(round.sizes)},
                   {"costAfterAssign", val(round.costAfterAssign)},
                   {"medoids", typedArray(round.medoids)},
                   {"costAfterMove", val(round.costAfterMove)}});
  });
  return object({{"labels", typedArray(trace.labels)},
                 {"medoids", typedArray(trace.medoids())},
                 {"cost", val(trace.cost())},
                 {"rounds", val(trace.rounds.size())},
                 {"converged", val(trace.converged)},
                 {"seeds", fromSeeds(trace.seeds)},
                 {"startMedoids", typedArray(trace.startMedoids)},
                 {"history", history}});
}

val fromMixture(const Mixture& mixture) {
  const val components = arrayOf(mixture.components, [](const Gaussian& component) {
    return object({{"weight", val(component.weight)},
                   {"mean", typedArray(component.mean)},
                   {"covariance", typedArray(component.covariance)}});
  });
  return object({{"components", components}, {"logLikelihood", val(mixture.logLikelihood)}});
}

val gaussianMixtureCall(const val& data, const val& settings) {
  const Options options(settings, {"k", "centres", "labels", "init", "seed", "maxIterations", "tolerance"});
  MixtureOptions read{.start = toKmeansOptions(options)};
  read.maxIterations = options.get("maxIterations", toInteger, read.maxIterations);
  read.tolerance = options.get("tolerance", toNumber, read.tolerance);
  const Points points = toPoints(data, "data");
  const MixtureTrace trace = gaussianMixture(points, read);
  val result = fromMixture(trace.mixtures.back());
  result.set("labels", typedArray(trace.labels));
  result.set("responsibilities", typedArray(responsibilities(points, trace.mixtures.back()).values));
  result.set("ridge", trace.ridge);
  result.set("iterations", trace.iterations());
  result.set("converged", trace.converged);
  result.set("history", arrayOf(trace.mixtures, fromMixture));
  return result;
}

}  // namespace

EMSCRIPTEN_BINDINGS(kmeans) {
  expose<kmeansCall>("kmeans");
  expose<kmeansTraceCall>("kmeansTrace");
  expose<kmeansRestartsCall>("kmeansRestarts");
  expose<nearestCentresCall>("nearestCentres");
  expose<elbowCall>("elbow");
  expose<kmedoidsCall>("kmedoids");
  expose<gaussianMixtureCall>("gaussianMixture");
}

}  // namespace shoal::js
