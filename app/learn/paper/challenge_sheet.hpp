#pragma once

#include <string>

#include "app/learn/question.hpp"

/// A challenge is answered with a scene. On paper that is a drawing, and a box for each control of the scene.
namespace shoal::learn {

/// The HTML that follows its prompt, and that of one right answer.
std::string challengeToDraw(const Question& challenge, bool roomForWorking);
std::string challengeSolved(const Question& challenge, bool worked);

/// Whether it needs the liquid's simulator, so that paper can only record what was found.
bool needsComputer(const Question& challenge);

}  // namespace shoal::learn
