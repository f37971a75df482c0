#pragma once

#include <string>

#include "app/screens/screen.hpp"

namespace shoal {

/// Opens the learner's own data, and says what was done with it. `remark` is a sentence, or empty.
void openOwnData(Context& context, Dataset data, const std::string& remark);

}  // namespace shoal
