#pragma once

#include "app/learn/exercises/words.hpp"
#include "app/learn/question.hpp"

namespace shoal::learn::posing {

/// The playground on the problem's data, at the step that it asks about. Empty if no run there reaches that step.
/// `choices` holds nothing but those among ties.
std::optional<Exhibit> exhibitOf(const Problem& problem, const Stage& stage, const Settings& choices);

}  // namespace shoal::learn::posing
