#pragma once

#include <memory>

#include "app/screens/screen.hpp"

namespace shoal {

/// Setting, doing and marking assignments.
std::unique_ptr<Screen> makeTeachScreen();

}  // namespace shoal
