#pragma once

#include <string>
#include <vector>

#include "app/model/host.hpp"

namespace shoal::test {

/// Checks a card or a lesson's page against the engine, and returns a sentence for each thing that is wrong.
///
/// Each of `stated["claims"]` must hold; they are about `scene` unless they bring their own. Each number in `words`
/// must be claimed, or be part of a scene, or be listed in `stated["given"]`. docs/content.md has the format.
std::vector<std::string> faultsIn(const Json& stated, const Json& scene, const std::vector<std::string>& words);

}  // namespace shoal::test
