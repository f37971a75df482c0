#include "app/narration/markup.hpp"

#include <fmt/format.h>

#include "app/narration/text.hpp"

namespace shoal::text {

std::string escaped(std::string_view plainText) {
  std::string safe;
  for (const char letter : literal(plainText)) {
    if (letter == '&') {
      safe += "&amp;";
    } else if (std::string_view("<>\"'").contains(letter)) {
      safe += fmt::format("&#{};", static_cast<int>(letter));
    } else {
      safe += letter;
    }
  }
  return safe;
}

}  // namespace shoal::text
