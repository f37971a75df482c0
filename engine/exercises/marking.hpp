#pragma once

#include <optional>
#include <vector>

#include "engine/exercises/method.hpp"
#include "engine/exercises/problem.hpp"

namespace shoal::exercises {

/// What an answer's values are. A slot is a row, a cluster or a numbered part of the question.
enum class Style {
  /// A number for each slot.
  numbers,
  /// For each slot, the number of an option.
  labels,
  /// For each slot, 1 if it is picked and 0 if not.
  picks,
  /// For each slot, all its coordinates.
  places,
  /// One height.
  level,
};

/// A value that is not given is empty.
using Values = std::vector<std::optional<double>>;

struct Form {
  Style style = Style::numbers;
  /// The row or cluster of each slot, or else its number.
  std::vector<int> slots;
  /// For `labels`.
  int options = 0;
  /// For `picks`: exactly this many, or any number if 0.
  int picks = 0;
  /// For `numbers` and `places`: how far a value may be off.
  double tolerance = 0;
};

struct Marks {
  /// From 0 to 1.
  double credit = 0;
  /// For each slot.
  std::vector<bool> right;
  /// The known wrong method that gives this answer, if there is one.
  std::optional<Method> mistake;
};

/// Refuses a problem that cannot be asked, saying why. The other functions assume that it can.
void requireValid(const Problem& problem);

Form formOf(const Problem& problem);

/// Takes any answer, also one that is blank or of the wrong length.
Marks mark(const Problem& problem, const Values& answer);

/// A right answer. Where there are several, the one that agrees most with `near`.
Values solve(const Problem& problem, const Values& near = {});

/// The slots' rows or clusters that an answer of the style `picks` picks.
std::vector<int> pickedIn(const Form& form, const Values& answer);

/// In a whole run, the step that follows from `solve(problem, answer)`. There is none after the last.
std::optional<Problem> stepAfter(const Problem& problem, const Values& answer);

/// The same problem, asking about at most `most` rows or clusters: every right pick, and others that are a close call.
/// For a merge, `tree` spares it comparing every pair. `most` is at least 3. An answer that lists all of something is
/// then about those alone.
Problem narrowed(Problem problem, int most);

/// A bound on the work of marking one answer, to compare with `workPerFrame`. O(n).
double workOf(const Problem& problem);

}  // namespace shoal::exercises
