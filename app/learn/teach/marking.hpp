#pragma once

#include <memory>
#include <string>
#include <vector>

#include "engine/core/progress.hpp"

namespace shoal::learn {

/// One student's marks for one question.
struct Mark {
  double points = 0;
  /// These two are from 0 to 1, as in `Attempt`.
  double credit = 0;
  double firstCredit = 0;
  int answers = 0;
  int hints = 0;
  /// Each named mistake once, in any of the tries.
  std::vector<std::string> mistakes;
};

struct MarkedResult {
  /// One for each question, unless there is a failure.
  std::vector<Mark> marks;
  std::string failure;

  double points() const;
};

/// A request for a `Job`: to mark results again from their recorded answers, on the teacher's own questions.
struct MarkingRequest {
  /// Both in their stored forms.
  std::shared_ptr<const std::string> assignment;
  std::shared_ptr<const std::vector<std::string>> results;

  std::vector<MarkedResult> run(const Progress& progress) const;
  bool operator==(const MarkingRequest&) const = default;
};

}  // namespace shoal::learn
