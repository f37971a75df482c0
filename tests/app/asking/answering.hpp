#pragma once

#include "app/learn/question.hpp"
#include "tests/app/driver.hpp"

namespace shoal::test {

/// Where a place on the question's picture is on the page.
Vec pixelOnPicture(Driver& page, Vec place);

/// Enters an answer through the controls, or on the picture.
void enterByControls(Driver& page, const learn::AnswerForm& form, const learn::Answer& answer);
void enterByPointer(Driver& page, const learn::AnswerForm& form, const learn::Answer& answer);

/// All that a screen reader could find: names, descriptions, values and cells.
std::string wholeMirror(const Driver& page);

}  // namespace shoal::test
