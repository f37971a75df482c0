#pragma once

#include <string>
#include <string_view>

#include "app/model/host.hpp"

/// What the stored forms of assignments and results share. `kind` is "assignment" or "result".
namespace shoal::learn {

inline constexpr int teachingVersion = 1;

/// A line that names the kind, and a line of JSON.
std::string enveloped(std::string_view kind, const Json& content);
bool isEnveloped(std::string_view kind, std::string_view bytes);
/// Refuses anything else, and JSON that is nested absurdly deep.
Json openEnvelope(std::string_view kind, std::string_view bytes);

/// Refuses a record whose "version" is newer than this release, or missing.
void requireKnownVersion(const Json& record);
/// Refuses anything but a whole number in this range.
int countIn(const Json& record, const char* key, int least, int most);

}  // namespace shoal::learn
