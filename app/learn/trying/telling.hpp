#pragma once

#include <vector>

#include "app/learn/exercises/own_data.hpp"
#include "app/learn/trying/trial.hpp"
#include "engine/core/up_to.hpp"

namespace shoal::learn {

/// The rows or clusters that a problem could ask about.
struct Candidates {
  std::vector<int> all;
  /// Those of them that must stay in, such as the right pick.
  std::vector<int> needed;
};

/// Asks about all the candidates if they are few, and otherwise about a telling few. Refuses if even that is too much.
Trial tellingTrial(exercises::Problem problem, const SharedStage& stage, const Candidates& candidates, Step after);

/// The rows or clusters that an answer to a trial picks.
std::vector<int> picksOf(const exercises::Problem& problem, const Answer& answer);

[[noreturn]] void refuseAsTooLarge();

}  // namespace shoal::learn
