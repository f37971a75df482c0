#include "engine/data/generators.hpp"

#include "web/bindings/expose.hpp"
#include "web/bindings/values.hpp"

namespace shoal::js {
namespace {

val generatePoints(const val& pattern, const val& settings) {
  const Options options(settings, {"count", "spread", "seed"});
  const GeneratorOptions usual;
  const int chosen = toChoice(pattern, "pattern",
                              {"blobs", "moons", "rings", "spirals", "bridge", "unevenSizes", "unevenDensities",
                               "stretched", "uniform", "outliers"});
  const Generated data = generate(static_cast<Pattern>(chosen), {options.get("count", toInteger, usual.count),
                                                                 options.get("spread", toNumber, usual.spread),
                                                                 options.get("seed", toSeed, usual.seed)});
  return object({{"points", typedArray(data.points.values)}, {"dims", val(2)}, {"classes", typedArray(data.classes)}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(generators) { expose<generatePoints>("generate"); }

}  // namespace shoal::js
