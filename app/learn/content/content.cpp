#include "app/learn/content/content.hpp"

namespace shoal::learn {
namespace {

// NOLINTNEXTLINE(modernize-avoid-c-arrays): the length of an embedded file is not known beforehand.
constexpr unsigned char contentFile[] = {
#embed "assets/content.json"
};

}  // namespace

const Json& content(std::string_view name) {
  static const Json all = Json::parse(contentFile);
  return all.at(name);
}

}  // namespace shoal::learn
