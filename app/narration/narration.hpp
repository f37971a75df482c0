#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace shoal {

struct NextStep {
  /// As in "Next: move the centres". Empty at the end of a run.
  std::string name;
  /// What to ask a class before it. Empty for a step that is given, or down to chance.
  std::string question;
};

/// What is said at one step. The sentences are marked text: see text.hpp.
struct Narration {
  /// What just happened.
  std::string sentence;
  /// The arithmetic behind it.
  std::string working;
  /// The lit line of the pseudocode, from 0; negative for none.
  int line = -1;
  NextStep next;
  /// Where this is in the run, as in "Round 2 of 5".
  std::string position;
  /// What to press or drag now. It follows the working on screen, and is left out on paper.
  std::string invitation;
};

using Pseudocode = std::vector<std::string_view>;

}  // namespace shoal
