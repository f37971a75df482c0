#pragma once

#include "app/learn/teach/own_question.hpp"
#include "app/ui/ui.hpp"

namespace shoal::teach {

/// The fields of a question of the teacher's own.
void showOwnForm(ui::Ui& ui, Rect& column, learn::OwnQuestion& own);

}  // namespace shoal::teach
