#pragma once

#include "app/learn/question.hpp"
#include "engine/exercises/problem.hpp"

namespace shoal::learn {

/// Makes a run with these settings take the step as a right answer does, should the step be a tie.
/// An assignment or a medoid is taken to be of the given round.
void keepChoice(Settings& settings, const exercises::Problem& problem, const Answer& right, int round = 0);

}  // namespace shoal::learn
