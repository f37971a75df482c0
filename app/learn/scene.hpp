#pragma once

#include "app/learn/question.hpp"

namespace shoal::learn {

/// A scene as lessons, cards and assignments write it. Only "screen" is needed:
///
///   "screen"     one of `playgroundKeys`
///   "data"       the key of a built-in set; or "points": rows of numbers; or "distances": a square of them
///   "names", "columns", "title"
///   "settings", "panes"   as in a project
///   "step"       a phase, [phase, detail] or "end"
///   "view", "controls"    as in `Exhibit`
///
/// Refuses anything that it does not know, naming it.
Exhibit exhibitFrom(const Json& scene);

/// The reverse, with the data written out.
Json sceneJson(const Document& document);

}  // namespace shoal::learn
