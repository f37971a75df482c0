#pragma once

#include <string>
#include <string_view>

#include "app/figures/grid.hpp"

/// Parts of the pages that are made to be printed.
namespace shoal {

/// All that comes before the content of a page. `title` is plain text, and `style` adds to the style that they share.
std::string htmlPageStart(std::string_view title, std::string_view style);

std::string htmlOf(std::string_view marked, const Palette& palette);

/// Its words alone, without colours.
std::string htmlOf(const Grid& grid);

}  // namespace shoal
