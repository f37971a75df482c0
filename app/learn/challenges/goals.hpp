#pragma once

#include <string_view>

#include "app/learn/question.hpp"

namespace shoal::learn {

/// A learner's try at a challenge.
struct Entry {
  const Document& start;
  /// The start, with the changes that the challenge allows.
  const Document& made;
  const Json& limits;
};

/// Runs the algorithm on the entry. It refuses one that breaks the challenge's rules, saying which.
using Goal = Verdict (*)(const Entry&);

Goal goalOf(std::string_view key);

}  // namespace shoal::learn
