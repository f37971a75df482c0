#pragma once

#include <string>
#include <vector>

#include "app/learn/question.hpp"

/// Open goals that are met by changing a scene, and checked by running the algorithm on it.
namespace shoal::learn {

inline constexpr int mostChallengePoints = 200;

/// The stored question for each challenge in app/content/challenges.yaml, in its order. Each has a "key".
std::vector<Json> challenges();
SharedQuestion challengeFrom(const Json& stored);
/// One sentence on what it asks.
std::string challengeSummary(const Json& stored);

}  // namespace shoal::learn
