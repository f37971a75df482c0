#pragma once

#include <memory>
#include <string>
#include <vector>

#include "app/learn/cards/deck.hpp"
#include "app/screens/cards/card_parts.hpp"

namespace shoal::cards {

/// Shows some cards one by one, and schedules each as it is rated. There must be at least one.
std::unique_ptr<Activity> makeSitting(const std::vector<learn::Card>& cards);
/// Questions from a scope with no help, and then a summary.
std::unique_ptr<Activity> makeSelfTest(std::string scope);
/// The test that was in hand when the page was closed. Null if there is none that this release can use.
std::unique_ptr<Activity> resumeSelfTest(const Store& store);
/// Writing, editing and deleting the learner's own cards.
std::unique_ptr<Activity> makeCardEditor();

}  // namespace shoal::cards
