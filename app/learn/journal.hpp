#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "app/learn/attempt.hpp"
#include "app/model/store.hpp"

/// What the learner has done, kept in the store. It is the one source of the mastery view, and is what gets exported.
namespace shoal::learn {

/// The first answer to any question. `credit` is from 0 to 1.
void recordAnswer(Store& store, const std::vector<std::string>& topics, double credit);

/// Whether an attempt has its mark. A single step has it from the first answer, so that leaving does not hide a miss.
bool hasMark(const Attempt& attempt);

/// How far the learner has got with something, such as "lesson.linkage" or "challenge.chain". Null if nowhere.
/// When progress is imported the later place wins, but one that has `"done": true` stays done.
Json placeIn(const Store& store, std::string_view activity);
void recordPlace(Store& store, std::string_view activity, Json place);

}  // namespace shoal::learn
