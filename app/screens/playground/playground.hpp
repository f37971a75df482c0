#pragma once

#include <memory>
#include <string>

#include "app/screens/screen.hpp"

namespace shoal {

/// The screen on which one clustering algorithm is stepped through.
std::unique_ptr<Screen> makePlayground(std::string algorithm);
/// The same for a family of them: the keys of the parameter's choices are those of algorithms.
std::unique_ptr<Screen> makePlayground(const Parameter& chooser);

}  // namespace shoal
