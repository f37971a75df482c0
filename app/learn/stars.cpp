#include "app/learn/stars.hpp"

#include <algorithm>

#include "app/narration/text.hpp"

namespace shoal::learn {

std::string_view withoutOuterSpace(std::string_view written) {
  constexpr std::string_view space = " \t\r\n";
  written.remove_prefix(std::min(written.find_first_not_of(space), written.size()));
  return written.substr(0, written.find_last_not_of(space) + 1);
}

std::string markedFromStars(std::string_view written) {
  constexpr std::string_view stars = "**";
  const std::string safe = text::literal(withoutOuterSpace(written));
  std::string marked;
  std::size_t done = 0;
  for (auto open = safe.find(stars); open != std::string::npos;) {
    const auto close = safe.find(stars, open + stars.size());
    if (close == std::string::npos) break;
    const std::string words = safe.substr(open + stars.size(), close - open - stars.size());
    // Stars with a space inside them are arithmetic, as in "2 ** 3 and 3 ** 2".
    if (words.empty() || words.starts_with(' ') || words.ends_with(' ')) {
      open = close;
      continue;
    }
    marked += safe.substr(done, open - done) + text::strong(words);
    done = close + stars.size();
    open = safe.find(stars, done);
  }
  return marked + safe.substr(done);
}

std::vector<std::string> paragraphsFromStars(std::string_view written) {
  std::vector<std::string> paragraphs;
  while (!(written = withoutOuterSpace(written)).empty()) {
    const auto end = std::min(written.find('\n'), written.size());
    paragraphs.push_back(markedFromStars(written.substr(0, end)));
    written.remove_prefix(end);
  }
  return paragraphs;
}

std::string plainFromStars(std::string_view written) { return text::plain(markedFromStars(written)); }

}  // namespace shoal::learn
