#pragma once

#include <string>
#include <string_view>

namespace shoal::text {

/// Plain text, made safe for the content or a quoted attribute of HTML and SVG.
std::string escaped(std::string_view plainText);

}  // namespace shoal::text
