#include "engine/data/table/words.hpp"

#include <algorithm>

namespace shoal::reader {
namespace {

bool isCapital(char letter) { return letter >= 'A' && letter <= 'Z'; }
bool isSmall(char letter) { return letter >= 'a' && letter <= 'z'; }
bool isInWord(char letter) { return isCapital(letter) || isSmall(letter) || isDigit(letter) || (letter & 0x80) != 0; }

}  // namespace

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view noBreakSpace = "\u00a0";
  const auto isSpace = [](char letter) { return letter == ' ' || letter == '\t' || letter == '\n'; };
  while (!text.empty()) {
    if (isSpace(text.front())) {
      text.remove_prefix(1);
    } else if (isSpace(text.back())) {
      text.remove_suffix(1);
    } else if (text.front() == noBreakSpace.front() && text.starts_with(noBreakSpace)) {
      text.remove_prefix(noBreakSpace.size());
    } else if (text.back() == noBreakSpace.back() && text.ends_with(noBreakSpace)) {
      text.remove_suffix(noBreakSpace.size());
    } else {
      break;
    }
  }
  return text;
}

bool isOneOf(std::string_view word, std::string_view list) {
  const auto lower = [](char letter) { return isCapital(letter) ? letter - 'A' + 'a' : letter; };
  std::size_t begin = 0;
  for (std::size_t end = 0; end <= list.size(); ++end) {
    if (end < list.size() && list[end] != '|') continue;
    if (std::ranges::equal(word, list.substr(begin, end - begin), {}, lower)) return true;
    begin = end + 1;
  }
  return false;
}

std::vector<std::string_view> wordsOf(std::string_view name) {
  std::vector<std::string_view> words;
  for (std::size_t begin = 0; begin < name.size();) {
    std::size_t end = begin + 1;
    if (isInWord(name[begin])) {
      while (end < name.size() && isInWord(name[end]) && !(isCapital(name[end]) && isSmall(name[end - 1]))) ++end;
      words.push_back(name.substr(begin, end - begin));
    }
    begin = end;
  }
  return words;
}

std::string excerpt(std::string_view text) {
  std::size_t length = 40;
  if (text.size() <= length) return std::string(text);
  while (length > 0 && (text[length] & 0xc0) == 0x80) --length;
  return std::string(text.substr(0, length)) + "…";
}

}  // namespace shoal::reader
