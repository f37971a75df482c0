#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "engine/core/distance.hpp"
#include "engine/core/progress.hpp"

namespace shoal {

/// Answers DBSCAN's questions about who is within reach of whom, without ever storing the pairs.
class Neighbourhoods {
 public:
  virtual ~Neighbourhoods() = default;

  /// 1 for each row with at least `minPts` neighbours, itself included.
  virtual std::vector<std::uint8_t> crowdedRows(int minPts, const Progress& progress) = 0;

  /// Appends a row's unclaimed neighbours, in no particular order. Returns roughly how many coordinates it read.
  virtual int findUnclaimed(int row, std::vector<int>& found) = 0;

  /// The same, and they are unclaimed no longer.
  virtual int claimAround(int row, std::vector<int>& found) = 0;
};

/// The space is valid and not empty, and what it refers to outlives the result.
std::unique_ptr<Neighbourhoods> neighbourhoodsIn(const Space& space, double reach, const Progress& progress);

}  // namespace shoal
