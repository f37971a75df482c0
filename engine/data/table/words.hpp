#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace shoal::reader {

constexpr bool isDigit(char letter) { return letter >= '0' && letter <= '9'; }

/// Without the spaces at its ends, no-break spaces included.
std::string_view trimmed(std::string_view text);

/// Whether `word` is in a list such as "id|key|row", taking ASCII capitals as small letters.
bool isOneOf(std::string_view word, std::string_view list);

/// "CustomerID" and "customer_id" both have two words.
std::vector<std::string_view> wordsOf(std::string_view name);

/// Short enough to quote in a sentence, and cut between characters.
std::string excerpt(std::string_view text);

}  // namespace shoal::reader
