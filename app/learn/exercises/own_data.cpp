#include "app/learn/exercises/own_data.hpp"

#include "app/figures/viewport.hpp"
#include "app/learn/exercises/exercise.hpp"
#include "app/learn/exercises/exercises.hpp"
#include "engine/core/error.hpp"
#include "engine/exercises/record.hpp"

namespace shoal::learn {
namespace {

/// A view is a linear map, so the mean of the places drawn is where the mean is drawn.
void flattenToView(exercises::Problem& problem, const Stage& stage) {
  Points places;
  for (const Vec position : *stage.positions) places.append(std::array{position.x, position.y});
  Points centres;
  for (int centre = 0; centre < problem.centres.size(); ++centre) {
    const Vec site = stage.project(problem.centres[centre]);
    centres.append(std::array{site.x, site.y});
  }
  problem.points = std::make_shared<const Points>(std::move(places));
  problem.centres = std::move(centres);
}

/// What can be judged by eye for a place, and about three digits for a number.
double toleranceToSuit(const exercises::Problem& problem, const Stage& stage) {
  const exercises::Form form = formOf(problem);
  if (form.tolerance == 0) return problem.tolerance;
  if (form.style == exercises::Style::places) {
    const double extent = std::max(stage.bounds.size().x, stage.bounds.size().y);
    return extent > 0 ? roundStep(0.02 * extent) : problem.tolerance;
  }
  double largest = 0;
  for (const double value : find(problem, form).values) largest = std::max(largest, std::abs(value));
  return largest > 0 ? std::pow(10, std::floor(std::log10(0.03 * largest))) : problem.tolerance;
}

exercises::Problem suitedTo(const Stage& stage, exercises::Problem problem) {
  requireValid(problem);
  if (problem.task == exercises::Task::move && problem.points->dims != 2) flattenToView(problem, stage);
  problem.tolerance = toleranceToSuit(problem, stage);
  return problem;
}

}  // namespace

exercises::Problem problemOn(const Stage& stage, exercises::Task task, Metric metric) {
  exercises::Problem problem{.task = task, .points = stage.points, .metric = metric};
  if (!stage.points) problem.table = {stage.data, &*stage.data->distances};
  return problem;
}

SharedQuestion questionFor(exercises::Problem problem, SharedStage stage) {
  if (!stage) stage = std::make_shared<const Stage>(Stage{std::make_shared<const Dataset>()});
  return posing::pose({suitedTo(*stage, std::move(problem)), stage, true});
}

Json storedExercise(exercises::Problem problem, const Stage& stage) {
  if (problem.size() > exercises::mostRecordedRows) {
    refuse("A question can hold at most {} points, and this data has {}.", exercises::mostRecordedRows,
           text::count(problem.size()));
  }
  if (problem.task == exercises::Task::merge) problem.tree = nullptr;
  Json stored = posing::jsonOf(suitedTo(stage, problem));
  for (int row = 0; row < problem.size() && !stage.data->rowNames.empty(); ++row)
    stored["names"].push_back(stage.nameOf(row));
  // What cannot be read back is refused now, while its author is there.
  exerciseFrom(stored);
  return stored;
}

}  // namespace shoal::learn
