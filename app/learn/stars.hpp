#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace shoal::learn {

/// Written text as marked text, on one line. Words between **two stars** become strong; all else stays as it is.
std::string markedFromStars(std::string_view written);
/// The same for each line that is not blank.
std::vector<std::string> paragraphsFromStars(std::string_view written);
std::string plainFromStars(std::string_view written);

std::string_view withoutOuterSpace(std::string_view written);

}  // namespace shoal::learn
