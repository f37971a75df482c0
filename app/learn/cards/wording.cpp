#include "app/learn/cards/wording.hpp"

#include <algorithm>

namespace shoal::learn {
namespace {

bool continuesCharacter(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; }

char32_t takeCharacter(std::string_view& words) {
  const auto length = std::find_if_not(words.begin() + 1, words.end(), continuesCharacter) - words.begin();
  char32_t code = static_cast<unsigned char>(words[0]) & (length == 1 ? 0xFFU : 0x3FU >> std::min<long>(length - 1, 6));
  for (const char byte : words.substr(1, length - 1)) code = code << 6U | (static_cast<unsigned char>(byte) & 0x3FU);
  words.remove_prefix(length);
  return code;
}

/// For the Western European, Greek and Cyrillic alphabets.
char32_t smallLetter(char32_t code) {
  const auto among = [&](char32_t first, char32_t last) { return code >= first && code <= last; };
  if (among(U'Ѐ', U'Џ')) return code + 0x50;
  const bool isCapital =
      among(U'A', U'Z') || (among(U'À', U'Þ') && code != U'×') || among(U'Α', U'Ω') || among(U'А', U'Я');
  return isCapital ? code + 0x20 : code;
}

}  // namespace

int characterCount(std::string_view words) {
  return static_cast<int>(std::ssize(words) - std::ranges::count_if(words, continuesCharacter));
}

std::string gistOf(std::string_view answer) {
  constexpr std::u32string_view dashes = U"-‐‑‒–—−";
  constexpr std::u32string_view ignored = U" \t\r\n\u00A0\u00AD\u200B\u202F\uFEFF'‘’\"“”";
  answer = answer.substr(0, answer.find_last_not_of(". \t\r\n") + 1);
  std::string gist;
  while (!answer.empty()) {
    char32_t code = smallLetter(takeCharacter(answer));
    if (dashes.contains(code)) {
      const bool isMinus = gist.empty() && !answer.empty() && answer[0] >= '0' && answer[0] <= '9';
      if (!isMinus) continue;
      code = U'-';
    }
    if (ignored.contains(code)) continue;
    for (const unsigned shift : {16U, 8U, 0U}) gist += static_cast<char>(code >> shift);
  }
  return gist;
}

}  // namespace shoal::learn
