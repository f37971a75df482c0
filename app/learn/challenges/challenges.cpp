#include "app/learn/challenges/challenges.hpp"

#include "engine/core/error.hpp"

namespace shoal::learn {

std::vector<Json> challenges() { return {}; }
SharedQuestion challengeFrom(const Json& /*stored*/) { refuse("Not built yet."); }

}  // namespace shoal::learn
