#pragma once

#include "app/learn/teach/gradebook.hpp"
#include "app/screens/teach/desk.hpp"

namespace shoal::teach {

/// A row of the gradebook and a question; and perhaps a mistake to open on, as for `QuestionView`.
struct ReplayStart {
  int row = 0;
  int item = 0;
  std::optional<std::string> mistake;
};

/// Any student's attempts, answer by answer.
std::shared_ptr<Screen> makeReplayPage(Desk& desk, const learn::Assignment& assignment, const learn::Gradebook& book,
                                       const std::vector<learn::Script>& scripts, const ReplayStart& start);

}  // namespace shoal::teach
