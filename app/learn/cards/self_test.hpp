#pragma once

#include <string_view>
#include <vector>

#include "app/learn/cards/deck.hpp"

namespace shoal::learn {

inline constexpr int selfTestLength = 10;

/// Cards of a scope that can be marked, spread as evenly as they can be over its subjects and their topics.
std::vector<Card> selfTestCards(const std::vector<Card>& deck, std::string_view scope, Seed seed);

}  // namespace shoal::learn
