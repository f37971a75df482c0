#pragma once

#include <memory>

#include "app/screens/screen.hpp"

namespace shoal {

/// Reviews, self-tests and the learner's own cards.
std::unique_ptr<Screen> makeCardsSection();
/// Mastery of each topic, and exporting, importing and erasing progress.
std::unique_ptr<Screen> makeProgressSection();

}  // namespace shoal
