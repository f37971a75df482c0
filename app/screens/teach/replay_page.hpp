#pragma once

#include "app/learn/teach/gradebook.hpp"
#include "app/screens/teach/desk.hpp"

namespace shoal::teach {

/// Any student's attempts, answer by answer. It opens on one row of the gradebook and one question.
std::shared_ptr<Screen> makeReplayPage(Desk& desk, const learn::Assignment& assignment, const learn::Gradebook& book,
                                       const std::vector<learn::Script>& scripts, int row, int item);

}  // namespace shoal::teach
