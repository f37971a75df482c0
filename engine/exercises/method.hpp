#pragma once

#include <string_view>

namespace shoal::exercises {

/// A way to work out an answer: the right one, or one of those that learners are known to take for it.
enum class Method {
  right,

  euclidean,
  manhattan,
  squared,
  twoColumns,
  farthest,

  notScaled,
  byVariance,
  sampleDeviation,
  countsItself,
  allOtherClusters,
  swapped,

  median,
  sum,
  midrange,
  withOldCentre,
  unchanged,
  notSquared,
  averaged,
  lastCentreOnly,
  summedDistances,
  evenOdds,
  nearestToMean,
  leastError,
  biggestDrop,
  oneRound,
  allPairs,
  withoutWeights,
  hardShares,

  single,
  complete,
  average,
  centroid,
  ward,
  meanOfTwo,
  errorRise,
  oneTooMany,
  oneTooFew,
  ownFirstMerge,
  closesLoop,
  mostPoints,
  farthestPair,
  ignoresSplinter,
  nearestToSplinter,
  neverStops,
  bothWays,
  allMerges,

  withoutItself,
  strictlyInside,
  epsAsDiameter,
  borderAsNoise,
  borderGrows,
  neighboursOnly,
  takesClaimed,

  noLeak,
  noMemory,
  noInhibition,
  noRest,
  noReset,
  lastSpikeOnly,
  noBias,
  noSigns,
  remembers,
};

/// As the JavaScript API gives it: "withoutItself".
std::string_view keyOf(Method method);

}  // namespace shoal::exercises
