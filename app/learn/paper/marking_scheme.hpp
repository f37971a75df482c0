#pragma once

#include <string>
#include <vector>

#include "app/learn/question.hpp"
#include "engine/core/progress.hpp"

/// How to mark a question without Shoal. It is found by trying answers on the question, so that the answer key and
/// Moodle accept the ties and the rounding that the page does.
namespace shoal::learn {

/// One thing that a student writes or chooses.
struct Gap {
  enum class Kind { number, words, oneOf, someOf };
  /// Only in `someOf` can a reply be `either`: a tie, which may be chosen or left.
  enum class Worth { wrong, right, either };

  struct Reply {
    Worth worth = Worth::wrong;
    /// For all kinds but `number`. Plain text.
    std::string text;
    /// For `number`: the model answer, and the range that counts as it.
    double value = 0;
    double low = 0;
    double high = 0;
    /// Marked text, or nothing.
    std::string feedback;
    /// Whether the range is the answer itself, rather than a margin around `value`.
    bool isInterval = false;

    bool isRight() const { return worth == Worth::right; }
  };

  Kind kind = Kind::number;
  /// Empty if the question has no slots.
  std::string name;
  /// Every option, in order. For `number` and `words`, the right replies and then the known wrong ones.
  std::vector<Reply> replies;
  /// There were too many ways to answer to try them all, so a tied answer may be missing.
  bool mayMissTies = false;
};

/// Empty for a question that is answered with a scene. `progress` is only kept alive.
std::vector<Gap> markingScheme(const Question& question, const Progress& progress = {});

}  // namespace shoal::learn
