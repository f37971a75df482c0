#pragma once

#include <memory>

#include "app/screens/screen.hpp"

namespace shoal {

/// The kinds of generated exercise, and the one in hand.
std::unique_ptr<Screen> makeExercisesSection();

}  // namespace shoal
