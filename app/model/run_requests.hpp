#pragma once

#include <optional>

#include "app/model/dbscan/dbscan_run.hpp"
#include "app/model/hierarchy/requests.hpp"
#include "app/model/kmeans/runs.hpp"

/// What the settings ask each algorithm to do.
namespace shoal {

/// For k-means, k-medoids or a mixture. Nothing while centres have still to be placed by hand.
template <class Request>
std::optional<Request> centreRequest(const SharedStage& stage, const Settings& settings);
TreeRequest treeRequest(const SharedStage& stage, const Settings& settings, bool divides);
DbscanRequest dbscanRequest(const SharedStage& stage, const Settings& settings);

}  // namespace shoal
