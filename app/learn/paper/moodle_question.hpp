#pragma once

#include <span>
#include <string>

#include "app/learn/paper/marking_scheme.hpp"

namespace shoal::learn {

struct MoodleHeading {
  /// As `moodleName` gives it.
  std::string name;
  int points = 1;
  bool hints = true;
};

/// Plain text as the name of a question or a category, ready for XML.
std::string moodleName(std::string_view plainText);

/// A <question> element of whichever type suits the gaps, of which there is at least one.
std::string moodleQuestion(const MoodleHeading& heading, const Question& question, std::span<const Gap> gaps);

}  // namespace shoal::learn
