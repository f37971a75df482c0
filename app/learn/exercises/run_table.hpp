#pragma once

#include <string>
#include <vector>

#include "app/model/stage.hpp"
#include "engine/exercises/problem.hpp"

namespace shoal::learn::posing {

/// The rest of a whole run, under the `columns` that its kind has in exercises.yaml.
std::vector<std::vector<std::string>> rowsOfRun(const exercises::Problem& problem, const Stage& stage);

}  // namespace shoal::learn::posing
