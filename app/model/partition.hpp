#pragma once

#include <memory>
#include <string>
#include <vector>

#include "engine/core/points.hpp"

namespace shoal {

/// The clusters at one step, as they are shown.
struct Partition {
  /// `noise` also for a point that has no cluster yet.
  Labels labels;
  /// The palette's colour for each cluster, and its name. Left empty, they follow from its number.
  std::vector<int> colours;
  std::vector<std::string> names;

  int colourOf(int cluster) const { return cluster < 0 || colours.empty() ? cluster : colours[cluster]; }
  std::string nameOf(int cluster) const {
    if (cluster < 0) return "None";
    return names.empty() ? std::to_string(cluster + 1) : names[cluster];
  }
};

using SharedPartition = std::shared_ptr<const Partition>;

}  // namespace shoal
