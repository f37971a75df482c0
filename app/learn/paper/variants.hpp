#pragma once

#include <string>
#include <vector>

#include "app/learn/teach/assignment.hpp"

namespace shoal::learn {

/// "A" to "Z" for 0 to 25, then "AA".
std::string variantLetter(int variant);

/// One item of an assignment, as one variant has it.
struct SetQuestion {
  int variant = 0;
  /// From 1.
  int number = 1;
  int points = 1;
  SharedQuestion question;
  /// Positions in the form's options, in the order in which they are printed.
  std::vector<int> optionOrder;
};
SetQuestion setQuestion(const Assignment& assignment, int item, int variant);

/// The steps of a whole run, each going on from the model answer to the last; or else the question alone.
std::vector<SharedQuestion> stepsOf(SharedQuestion question);

}  // namespace shoal::learn
