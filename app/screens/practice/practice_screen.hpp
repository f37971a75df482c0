#pragma once

#include <memory>

#include "app/screens/screen.hpp"

namespace shoal {

/// Exercises, challenges, cards and progress, each a section with a tab of its own.
std::unique_ptr<Screen> makePracticeScreen();

}  // namespace shoal
