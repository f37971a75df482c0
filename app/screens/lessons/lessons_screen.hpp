#pragma once

#include <memory>

#include "app/screens/screen.hpp"

namespace shoal {

/// The list of lessons, the lesson in hand, and the glossary.
std::unique_ptr<Screen> makeLessonsScreen();

}  // namespace shoal
