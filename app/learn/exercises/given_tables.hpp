#pragma once

#include <functional>

#include "app/figures/grid.hpp"
#include "app/learn/exercises/words.hpp"

namespace shoal::learn::posing {

/// A table from its rows, of which the first is the header.
Grid gridOf(std::string title, const std::vector<Sentences>& rows);
/// The same, turned on its side if it is short enough, which takes less room.
Grid listOf(std::string title, const std::vector<Sentences>& rows);
Grid squareOf(std::string title, const Sentences& names, const std::function<double(int, int)>& distance);

/// The coordinates or distances, with the clusters and centres so far. Of many rows, only those in question.
std::vector<Grid> givenData(const Problem& problem, const Stage& stage, const Palette& palette);

}  // namespace shoal::learn::posing
