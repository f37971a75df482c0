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
};

using Pseudocode = std::vector<std::string_view>;

}  // namespace shoal
