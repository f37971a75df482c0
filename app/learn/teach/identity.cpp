#include "app/learn/teach/identity.hpp"

#include <algorithm>
#include <bit>

#include <fmt/format.h>

namespace shoal::learn {
namespace {

/// Only for letters that take one or two bytes, whose lower case takes no more.
char32_t lowerCase(char32_t letter) {
  const auto within = [letter](char32_t first, char32_t last) { return letter >= first && letter <= last; };
  if (letter == U'İ' || letter == U'ı') return U'i';
  if (letter == U'ς') return U'σ';
  if (letter == U'Ÿ') return U'ÿ';
  if (const auto at = std::u32string_view(U"ΆΈΉΊΌΎΏ").find(letter); at != std::u32string_view::npos) {
    return U"άέήίόύώ"[at];
  }
  if (within(U'A', U'Z') || (within(U'À', U'Þ') && letter != U'×') || within(U'Α', U'Ϋ') || within(U'А', U'Я')) {
    return letter + 0x20;
  }
  if (within(U'Ѐ', U'Џ')) return letter + 0x50;
  // In these runs each capital comes just before its small letter.
  if (within(U'Ā', U'ķ') || within(U'Ŋ', U'ŷ') || within(U'Ș', U'ț') || within(U'Ґ', U'ҿ')) return letter | 1U;
  if (within(U'Ĺ', U'ň') || within(U'Ź', U'ž')) return letter + letter % 2;
  return letter;
}

void appendLetter(std::string& text, char32_t letter) {
  if (letter >= 0x80) text += static_cast<char>(0xC0U | (letter >> 6U));
  text += static_cast<char>(letter < 0x80 ? letter : 0x80U | (letter & 0x3FU));
}

/// FNV-1a.
void absorb(std::uint64_t& hash, std::string_view bytes) {
  for (const unsigned char byte : bytes) hash = (hash ^ byte) * 0x100000001B3U;
}

void absorbValue(std::uint64_t& hash, const Json& value) {
  if (value.is_number()) {
    // Adding 0 makes −0 into 0.
    absorb(hash, fmt::format("#{:x};", std::bit_cast<std::uint64_t>(value.get<double>() + 0.0)));
  } else if (value.is_string()) {
    const auto& text = value.get_ref<const std::string&>();
    absorb(hash, fmt::format("${}:{}", text.size(), text));
  } else if (value.is_structured()) {
    absorb(hash, "[");
    for (auto part = value.begin(); part != value.end(); ++part) {
      if (value.is_object()) absorbValue(hash, part.key());
      absorbValue(hash, *part);
    }
    absorb(hash, "]");
  } else {
    absorb(hash, value.dump());
  }
}

}  // namespace

std::string studentKey(std::string_view name) {
  constexpr std::array<std::string_view, 7> invisible{"\u00AD", "\u200B", "\u200C", "\u200D",
                                                      "\u200E", "\u200F", "\uFEFF"};
  std::string key;
  while (!name.empty()) {
    const auto first = static_cast<unsigned char>(name.front());
    const std::string_view letter = name.substr(0, std::max(1, std::countl_one(first)));
    name.remove_prefix(letter.size());
    if (first <= ' ' || letter == "\u00A0") {
      if (!key.empty() && !key.ends_with(' ')) key += ' ';
    } else if (letter == "’") {
      key += '\'';
    } else if (std::ranges::contains(invisible, letter)) {
      continue;
    } else if (first < 0x80) {
      appendLetter(key, lowerCase(first));
    } else if (letter.size() == 2) {
      appendLetter(key, lowerCase(((first & 0x1FU) << 6U) | (static_cast<unsigned char>(letter[1]) & 0x3FU)));
    } else {
      key += letter;
    }
  }
  if (key.ends_with(' ')) key.pop_back();
  return key;
}

std::uint64_t fingerprint(const Json& value) {
  std::uint64_t hash = 0xCBF29CE484222325U;
  absorbValue(hash, value);
  // The end of SplitMix64, so that ids which differ in one digit differ in every bit.
  hash = (hash ^ (hash >> 30U)) * 0xBF58476D1CE4E5B9U;
  hash = (hash ^ (hash >> 27U)) * 0x94D049BB133111EBU;
  return hash ^ (hash >> 31U);
}

std::string fingerprintText(const Json& value) { return fmt::format("{:012x}", fingerprint(value) >> 16U); }

}  // namespace shoal::learn
