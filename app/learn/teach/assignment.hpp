#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "app/learn/attempt.hpp"

/// What a teacher sets. docs/formats.md describes its stored form.
namespace shoal::learn {

/// When a student is told what was right. As stored, in `feedbackKeys`.
enum class Feedback { atOnce, afterHandingIn, never };
inline constexpr std::array<std::string_view, 3> feedbackKeys{"atOnce", "afterHandingIn", "never"};

struct Assignment {
  static constexpr int mostItems = 60;
  static constexpr int mostVariants = 40;
  static constexpr int mostPoints = 100;
  static constexpr int mostTries = 9;
  /// In bytes.
  static constexpr std::size_t longestTitle = 200;
  static constexpr std::size_t longestInstructions = 4000;

  struct Item {
    int points = 1;
    /// Stored questions of equal difficulty, for `questionFrom`. Never empty.
    std::vector<Json> pool;
    /// What more variants are drawn from (see recipe.hpp), or null. It plays no part in marking.
    Json recipe;

    bool operator==(const Item&) const = default;
  };

  /// Stays the same through every edit.
  std::string id;
  /// These two are plain text. Instructions may have several lines.
  std::string title;
  std::string instructions;
  /// As in `Rules`. It counts only where feedback comes at once.
  int tries = 2;
  bool hints = true;
  Feedback feedback = Feedback::atOnce;
  /// How many variants are drawn of each item that has a recipe.
  int variants = 4;
  std::vector<Item> items;

  Rules rules() const { return {tries, hints, feedback == Feedback::atOnce}; }
  int points() const;
  /// Changes with anything that could change a mark, and with nothing else.
  std::string edition() const;

  /// These three are the same in every release, and for any way of typing one name: see `studentKey`.
  int variantFor(std::string_view student, int item) const;
  Seed shuffleFor(std::string_view student, int item) const;
  SharedQuestion questionFor(std::string_view student, int item) const;

  bool operator==(const Assignment&) const = default;
};

/// As the store keeps it.
Json assignmentJson(const Assignment& assignment);
/// Refuses one that is damaged, past the limits or of a newer format. Its questions are not opened.
Assignment assignmentFrom(const Json& stored);
/// Refuses one with a question that cannot be used.
void requireUsable(const Assignment& assignment);

/// As files, links and copies of the page hold it, before compression.
std::string storedAssignment(const Assignment& assignment);
bool looksLikeAssignment(std::string_view bytes);
/// Also refuses one that students could not do.
Assignment readAssignment(std::string_view bytes);

}  // namespace shoal::learn
