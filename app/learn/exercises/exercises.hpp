#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "app/learn/question.hpp"
#include "engine/core/random.hpp"

/// Generated exercises, as questions. engine/exercises makes and marks them; this folder gives them words and pictures.
namespace shoal::learn {

inline constexpr int exerciseLevels = 3;

struct LevelWords {
  const char* name;
  const char* hint;
};
/// Level 1 comes first.
inline constexpr std::array<LevelWords, exerciseLevels> levelWords{
    {{"Gentle", "A few points"}, {"Exam", "Like a question in an exam"}, {"Hard", "More points, and traps"}}};

struct ExerciseKind {
  /// As stored, as in "kmeans.assign".
  std::string_view key;
  std::string_view title;
  /// One sentence on what it asks.
  std::string_view summary;
  /// The first is the one that it is listed under.
  std::vector<std::string> topics;
  bool isWholeRun = false;
};

const std::vector<ExerciseKind>& exerciseKinds();

/// A stored question with its own points and numbers. `level` is from 1. Refuses an unknown kind or level.
Json generateExercise(std::string_view kind, int level, Seed seed);
SharedQuestion exerciseFrom(const Json& stored);

}  // namespace shoal::learn
