#pragma once

#include <string>
#include <string_view>

namespace shoal {

/// No more than `most` bytes, and no part of a character.
std::string_view firstBytes(std::string_view words, std::size_t most);

/// A user's text as a name that the page can show: on one line, and cut short if it is absurdly long.
std::string asName(std::string_view userText);

/// A file name made from a title, such as "Penguins-clusters.csv" for the ending "-clusters.csv".
std::string fileNameFor(std::string_view title, std::string_view ending);

}  // namespace shoal
