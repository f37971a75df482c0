#pragma once

#include "app/model/document.hpp"
#include "app/model/host.hpp"

namespace shoal::learn {

/// What a clustering scene does next, as a stored exercise on its own data. With `toTheEnd`, the steps after it are
/// asked too. Refuses a scene that is at its end, is too large to work by hand, or has no such exercise.
Json nextStepQuestion(const Document& scene, bool toTheEnd);

}  // namespace shoal::learn
