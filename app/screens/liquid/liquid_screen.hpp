#pragma once

#include <memory>

#include "app/screens/screen.hpp"

namespace shoal {

std::unique_ptr<Screen> makeLiquidScreen();

}  // namespace shoal
