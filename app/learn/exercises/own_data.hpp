#pragma once

#include "app/learn/question.hpp"
#include "app/model/stage.hpp"
#include "engine/exercises/marking.hpp"

/// Exercises on the data that is in the playground.
namespace shoal::learn {

/// A problem on the stage's numbers. The caller fills in the state reached, in the clustered coordinates.
exercises::Problem problemOn(const Stage& stage, exercises::Task task, Metric metric = Metric::euclidean);

/// Drawn at the stage's positions and with its names, and with a tolerance that suits its scale. Where there are many
/// rows or clusters, give it a `narrowed` problem. Refuses what `exercises::requireValid` refuses. A task without data
/// needs no stage.
///
/// The slots are those of `exercises::formOf(problem)`, and an answer's values are the engine's. So the learner's
/// choice among tied answers is `solution(answer).values`, and `exercises::pickedIn` turns that into rows or clusters.
SharedQuestion questionFor(exercises::Problem problem, SharedStage stage);

/// The same as a stored question, with its points and their names. Refuses data that is too large for one.
Json storedExercise(exercises::Problem problem, const Stage& stage);

}  // namespace shoal::learn
