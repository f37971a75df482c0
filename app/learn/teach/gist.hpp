#pragma once

#include <string>

#include "app/learn/question.hpp"

namespace shoal::learn {

/// The start of a question's prompt, as plain text.
std::string gistOf(const Question& question);

/// A few words that tell a stored question from the others in a list.
std::string labelOf(const Json& stored);

}  // namespace shoal::learn
