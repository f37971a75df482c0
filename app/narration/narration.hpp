#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace shoal {

/// What is said at one step. The sentences are marked text: see text.hpp.
struct Narration {
  /// What just happened.
  std::string sentence;
  /// The arithmetic behind it.
  std::string working;
  /// The lit line of the pseudocode, from 0; negative for none.
  int line = -1;
  /// The step to come, as in "Next: move the centres". Empty at the end.
  std::string next;
  /// Where this is in the run, as in "Round 2 of 5".
  std::string position;
  /// What to press or drag now. It follows the working on screen, and is left out on paper.
  std::string invitation;
};

using Pseudocode = std::vector<std::string_view>;

}  // namespace shoal
