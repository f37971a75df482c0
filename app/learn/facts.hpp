#pragma once

#include <string_view>

#include "app/model/document.hpp"

namespace shoal::learn {

/// A number that the engine gives for a scene at its step, such as "clusters" or "error". Lessons and cards state their
/// claims in these terms, and the tests check each one. Refuses a name that the scene's algorithm does not have.
double factOf(const Document& scene, std::string_view name);

}  // namespace shoal::learn
