#include "app/model/files/names.hpp"

#include <algorithm>
#include <cctype>

#include "app/narration/text.hpp"

namespace shoal {

std::string_view firstBytes(std::string_view words, std::size_t most) {
  if (words.size() <= most) return words;
  const auto insideCharacter = [&] { return (static_cast<unsigned char>(words[most]) & 0xC0U) == 0x80U; };
  while (most > 0 && insideCharacter()) --most;
  return words.substr(0, most);
}

std::string asName(std::string_view userText) { return text::literal(firstBytes(userText, 400)); }

std::string fileNameFor(std::string_view title, std::string_view ending) {
  std::string name;
  for (const unsigned char byte : firstBytes(title, 80)) {
    if (byte >= 0x80 || std::isalnum(byte) != 0) {
      name += static_cast<char>(byte);
    } else if (!name.empty() && !name.ends_with('-')) {
      name += '-';
    }
  }
  if (name.ends_with('-')) name.pop_back();
  return (name.empty() ? "Shoal" : name).append(ending);
}

}  // namespace shoal
