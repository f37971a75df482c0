#pragma once

#include "app/learn/exercises/exercises.hpp"
#include "app/ui/ui.hpp"

namespace shoal {

/// Every kind of exercise under its subject, cut from the top of a column. Returns the one that was pressed.
const learn::ExerciseKind* showExerciseList(ui::Ui& ui, Rect& column);

}  // namespace shoal
