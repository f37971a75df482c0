#pragma once

#include <string_view>
#include <vector>

#include "app/learn/topics.hpp"
#include "app/model/store.hpp"

namespace shoal::learn {

/// How well a topic is known, going by first answers to cards, exercises, lessons and challenges.
struct Mastery {
  enum class Level { untried, weak, growing, faded, secure };

  Level level = Level::untried;
  int answers = 0;
  /// The share of the marks that they earned.
  double share = 0;
  /// From 0 to 1. Recent answers count most, and a few right answers are not yet all of it.
  double strength = 0;
};

Mastery masteryOf(const Store& store, std::string_view topic);
std::string_view nameOf(Mastery::Level level);

/// The topics that most need work: those that are weak or have faded, weakest first.
std::vector<const Topic*> topicsToWorkOn(const Store& store);

}  // namespace shoal::learn
