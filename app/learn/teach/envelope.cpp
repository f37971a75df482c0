#include "app/learn/teach/envelope.hpp"

#include "app/model/files/project_parts.hpp"
#include "engine/core/error.hpp"

namespace shoal::learn {
namespace {

/// Copying, comparing and hashing JSON all recurse, so a deep file would overflow the stack.
bool isTooDeep(const Json& value, int levelsLeft) {
  if (!value.is_structured()) return false;
  return levelsLeft == 0 ||
         std::ranges::any_of(value, [&](const Json& part) { return isTooDeep(part, levelsLeft - 1); });
}

}  // namespace

std::string enveloped(std::string_view kind, const Json& content) {
  return fmt::format("shoal-{}\n{}", kind, project::lineOf(content));
}

bool isEnveloped(std::string_view kind, std::string_view bytes) {
  if (bytes.starts_with("\uFEFF")) bytes.remove_prefix(3);
  return bytes.starts_with(fmt::format("shoal-{}", kind));
}

Json openEnvelope(std::string_view kind, std::string_view bytes) {
  if (!isEnveloped(kind, bytes)) refuse("It is not a Shoal {}.", kind);
  bytes.remove_prefix(std::min(bytes.find('\n'), bytes.size()));
  Json content = Json::parse(bytes, nullptr, false);
  if (!content.is_object() || isTooDeep(content, 24)) refuse("It is cut short or damaged.");
  return content;
}

void requireKnownVersion(const Json& record) {
  if (countIn(record, "version", 1, 1'000'000) > teachingVersion) {
    refuse("It was made by a newer release of Shoal. Open it in that release.");
  }
}

int countIn(const Json& record, const char* key, int least, int most) {
  const auto found = record.find(key);
  if (found == record.end() || !found->is_number_integer() || found->get<double>() < least ||
      found->get<double>() > most) {
    refuse("It is damaged: \"{}\" is not a whole number from {} to {}.", key, least, most);
  }
  return found->get<int>();
}

}  // namespace shoal::learn
