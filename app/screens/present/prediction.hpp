#pragma once

#include <string>
#include <string_view>

namespace shoal {

/// What to ask a class before the step that `Narration::next` names. Empty for a step that is down to chance.
std::string questionBefore(std::string_view next);

}  // namespace shoal
