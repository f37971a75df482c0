#pragma once

#include <string>
#include <string_view>

namespace shoal::learn {

/// Equal for answers that differ only in case, spaces, hyphens, quotation marks or a closing full stop.
std::string gistOf(std::string_view answer);

int characterCount(std::string_view words);

}  // namespace shoal::learn
