#pragma once

#include <memory>

#include "app/screens/screen.hpp"

namespace shoal {

/// The list of challenges, and the one in hand.
std::unique_ptr<Screen> makeChallengesSection();

}  // namespace shoal
