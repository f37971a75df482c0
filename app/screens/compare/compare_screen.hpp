#pragma once

#include <memory>

#include "app/screens/screen.hpp"

namespace shoal {

/// Two to four algorithms side by side, on the same points.
std::unique_ptr<Screen> makeCompareScreen();

}  // namespace shoal
