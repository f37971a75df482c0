#pragma once

#include <string_view>

#include "app/model/host.hpp"

namespace shoal::learn {

/// A YAML file of app/content, by its name without the ending; or a folder, as an array of its files in order of name.
const Json& content(std::string_view name);

}  // namespace shoal::learn
