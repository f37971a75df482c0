#pragma once

#include <string>

#include "app/model/document.hpp"
#include "app/model/host.hpp"

namespace shoal::test {

/// A number that the engine gives for a scene at its step, as in {"fact": "distance", "of": ["A", "B"]}.
/// docs/content.md lists them. Refuses a fact that the scene's algorithm does not have.
double factOf(const Document& scene, const Json& asked);

/// Its two halves. `of` is always an array.
double clusteringFact(const Document& scene, const std::string& name, const Json& of, int pane);
double liquidFact(const Document& scene, const std::string& name, const Json& of);

}  // namespace shoal::test
