#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "app/model/host.hpp"

/// Results that students have handed in depend on every bit that these give, so none of them may ever change.
namespace shoal::learn {

/// What two ways of typing one name have in common: Latin, Greek and Cyrillic letters in lower case, single spaces, and
/// nothing invisible. The browser has already put the name in Unicode's form NFKC.
std::string studentKey(std::string_view name);

/// A hash of a value, however its numbers were written. It guards against accidents, not against forgery.
std::uint64_t fingerprint(const Json& value);
/// As 12 hexadecimal digits.
std::string fingerprintText(const Json& value);

}  // namespace shoal::learn
