#include "engine/exercises/method.hpp"

#include <array>
#include <utility>

namespace shoal::exercises {

std::string_view keyOf(Method method) {
  static constexpr std::array keys{"right",           "euclidean",     "manhattan",        "squared",
                                   "twoColumns",      "farthest",      "notScaled",        "byVariance",
                                   "sampleDeviation", "countsItself",  "allOtherClusters", "swapped",
                                   "median",          "sum",           "midrange",         "withOldCentre",
                                   "unchanged",       "notSquared",    "averaged",         "lastCentreOnly",
                                   "summedDistances", "evenOdds",      "nearestToMean",    "leastError",
                                   "biggestDrop",     "oneRound",      "allPairs",         "withoutWeights",
                                   "hardShares",      "single",        "complete",         "average",
                                   "centroid",        "ward",          "meanOfTwo",        "errorRise",
                                   "oneTooMany",      "oneTooFew",     "ownFirstMerge",    "closesLoop",
                                   "mostPoints",      "farthestPair",  "ignoresSplinter",  "nearestToSplinter",
                                   "neverStops",      "bothWays",      "allMerges",        "withoutItself",
                                   "strictlyInside",  "epsAsDiameter", "borderAsNoise",    "borderGrows",
                                   "neighboursOnly",  "takesClaimed",  "noLeak",           "noMemory",
                                   "noInhibition",    "noRest",        "noReset",          "lastSpikeOnly",
                                   "noBias",          "noSigns",       "remembers"};
  static_assert(keys.size() == std::to_underlying(Method::remembers) + 1, "One for each method, in order");
  return keys[std::to_underlying(method)];
}

}  // namespace shoal::exercises
