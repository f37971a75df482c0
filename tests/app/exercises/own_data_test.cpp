#include "app/learn/exercises/own_data.hpp"

#include <doctest/doctest.h>

#include "app/learn/exercises/exercises.hpp"
#include "app/narration/text.hpp"
#include "engine/core/error.hpp"
#include "engine/dbscan/k_distances.hpp"
#include "engine/hierarchy/agnes.hpp"
#include "engine/kmeans/assignment.hpp"
#include "tests/app/driver.hpp"

using namespace shoal;
using namespace shoal::learn;
using exercises::Problem;
using exercises::Task;

namespace {

Dataset randomRows(int count, int dims, double scale) {
  Random random(4);
  Dataset data{.points = Points::zeros(count, dims), .columns = std::vector<std::string>(dims, "size")};
  for (double& value : data.points.values) value = scale * random.uniform(1, 2);
  return data;
}

SharedStage stagedForExercise(Dataset data) {
  test::FakeHost host;
  return StageBuilder().update(host, {.data = std::make_shared<const Dataset>(std::move(data))}, {});
}

/// One problem of each task that the playground can reach on this data.
std::vector<Problem> stepsOn(const Stage& stage, Metric metric) {
  std::vector<Problem> problems;
  const auto add = [&](Task task, const std::function<void(Problem&)>& fill) {
    problems.push_back(problemOn(stage, task, metric));
    fill(problems.back());
  };
  const Space space = stage.space(metric);
  if (hasMeans(space)) {
    for (const Task task : {Task::assign, Task::move, Task::changes}) {
      add(task, [&](Problem& problem) {
        problem.centres = stage.points->select(std::array{0, 1, 2});
        problem.labels = nearestCentres(*stage.points, problem.centres);
      });
    }
  }
  for (const Task task : {Task::assign, Task::farthest, Task::odds, Task::splinter})
    add(task, [](Problem& problem) { problem.chosen = {0, 3}; });
  const Linkage linkage = hasMeans(space) ? Linkage::ward : Linkage::average;
  const auto tree = std::make_shared<const Tree>(agnes(space, linkage));
  for (const Task task : {Task::merge, Task::row, Task::widest, Task::medoid, Task::cut}) {
    add(task, [&](Problem& problem) {
      problem.linkage = linkage;
      problem.labels = cutByCount(*tree, stage.size() / 2).labels;
      problem.tree = tree;
      problem.k = 3;
      if (task == Task::row) problem.subject = {0, 1};
    });
  }
  const KDistances needed = kDistances(space, 3);
  for (const Task task : {Task::roles, Task::neighbours, Task::grow}) {
    add(task, [&](Problem& problem) {
      problem.density = {needed.distances[stage.size() / 2], 3};
      if (task != Task::roles) problem.subject = {needed.rows[0]};
    });
  }
  return problems;
}

}  // namespace

TEST_CASE("Exercises on own data: any size, scale, dimension or metric can be asked, drawn and marked") {
  Dataset towns{.distances = DistanceTable{.count = 30}};
  const Points places = randomRows(30, 2, 500).points;
  for (int cell = 0; cell < 900; ++cell)
    towns.distances->values.push_back(distance(places[cell / 30], places[cell % 30]));
  towns.rowNames.assign(30, "Newtown {0}");
  const std::vector<std::pair<Dataset, Metric>> cases{{randomRows(60, 5, 1e-4), Metric::euclidean},
                                                      {randomRows(8, 1, 1e7), Metric::euclidean},
                                                      {randomRows(40, 2, 1), Metric::cosine},
                                                      {towns, Metric::euclidean}};
  for (const auto& [data, metric] : cases) {
    const SharedStage stage = stagedForExercise(data);
    for (const Problem& problem : stepsOn(*stage, metric)) {
      const SharedQuestion question = questionFor(narrowed(problem, 5), stage);
      INFO(question->title(), " on ", stage->size());
      const Answer right = question->solution();
      CHECK(question->form().slots.size() <= 5);
      CHECK(question->check(right).isRight());
      CHECK_FALSE(question->working().empty());
      CHECK_FALSE(question->hints().empty());
      CHECK(question->picture(right, Reveal::solution, lightPalette()).has_value());
      for (const Grid& grid : question->tables(lightPalette())) CHECK(grid.rows() <= 27);
      for (const Answer& other : question->foreseen())
        CHECK(question->picture(other, Reveal::mistake, lightPalette()).has_value());

      // The tolerance follows the scale of the data.
      if (question->form().note.empty()) continue;
      Answer off = right;
      for (auto& value : off.values) value = value.value_or(0) * 1.5;
      CHECK_FALSE(question->check(off).isRight());
    }
  }
}

TEST_CASE("Exercises on own data: with many columns, a centre goes to where its mean is drawn") {
  const SharedStage stage = stagedForExercise(randomRows(50, 4, 10));
  const Problem move = stepsOn(*stage, Metric::euclidean)[1];
  const Points means = movedToMeans(*stage->points, move.labels, move.centres);
  Answer drawn;
  for (int centre = 0; centre < means.size(); ++centre)
    drawn.values.insert(drawn.values.end(), {stage->project(means[centre]).x, stage->project(means[centre]).y});
  CHECK(questionFor(move, stage)->check(drawn).isRight());
}

TEST_CASE("Exercises on own data: a small set is stored with its names, and a large one is refused") {
  Dataset data = randomRows(4, 2, 1);
  data.rowNames = {"Oak", "Ash", "Elm", "Yew"};
  const SharedStage stage = stagedForExercise(data);
  const Problem merge = problemOn(*stage, Task::merge);
  const SharedQuestion stored = exerciseFrom(storedExercise(merge, *stage));
  CHECK(stored->form().slots[2].name == "Elm");
  CHECK(stored->check(questionFor(merge, stage)->solution()).isRight());

  const SharedStage large = stagedForExercise(randomRows(27, 2, 1));
  CHECK_THROWS_WITH_AS(storedExercise(problemOn(*large, Task::merge), *large), doctest::Contains("at most 26 points"),
                       InputError);
}
