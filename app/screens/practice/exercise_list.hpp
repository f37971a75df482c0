#pragma once

#include "app/learn/exercises/exercises.hpp"
#include "app/ui/ui.hpp"

namespace shoal {

/// Every kind of exercise under its subject, cut from the top of a column. Returns the one that was pressed.
/// `focused` takes the keyboard focus.
const learn::ExerciseKind* showExerciseList(ui::Ui& ui, Rect& column, const learn::ExerciseKind* focused);

}  // namespace shoal
