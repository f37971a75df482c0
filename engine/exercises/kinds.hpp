#pragma once

#include <span>
#include <string_view>

#include "engine/core/random.hpp"
#include "engine/exercises/problem.hpp"

namespace shoal::exercises {

inline constexpr int levels = 3;

/// A family of generated problems.
struct Kind {
  /// As stored, as in "kmeans.assign".
  std::string_view key;
  /// For a whole run, that of its first step.
  Task task = Task::distance;
  bool isWholeRun = false;
};

/// In the order in which they are taught.
std::span<const Kind> kinds();
/// Refuses an unknown key.
const Kind& kindNamed(std::string_view key);
/// The whole run of which a task is a step. Refuses a task that is in none.
const Kind& runThatHas(Task task);

/// The same on every platform. `level` is from 1. Refuses an unknown level.
Problem generate(const Kind& kind, int level, Seed seed);

}  // namespace shoal::exercises
