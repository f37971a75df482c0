#pragma once

#include <span>
#include <string>

#include "app/model/stage.hpp"

namespace shoal {

/// "L", "IJK" or "{3, 6}"; for a large cluster "ABCD…" or "{17, …}". There is at least one row.
std::string clusterName(const Stage& stage, std::span<const int> rows);

}  // namespace shoal
