#pragma once

#include <optional>
#include <string>

#include "app/learn/question.hpp"

/// What a question gives to work from, as HTML.
namespace shoal::learn {

/// Its picture with no part of an answer.
std::optional<Figure> givenFigure(const Question& question, const Palette& palette);

/// A figure no wider than `width` pixels. A map gets the fine lines of squared paper, to read coordinates from.
std::string griddedSvg(Figure figure, double width, const Palette& palette);

/// Long lists are turned on their side, and wrapped to fit a page.
std::string givenTables(const std::vector<Grid>& grids);

}  // namespace shoal::learn
