#pragma once

#include "app/learn/lessons/lesson.hpp"

namespace shoal::learn {

/// One of the lesson's own pictures, made small and without its words.
Figure coverOf(const Lesson& lesson, const Palette& palette);

}  // namespace shoal::learn
