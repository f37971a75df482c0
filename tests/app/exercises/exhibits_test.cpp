// "Show me" is checked by running its scene as the playground would, and reading the answer off that run.
#include <set>

#include <doctest/doctest.h>

#include "app/learn/exercises/exercises.hpp"
#include "app/learn/scene_run.hpp"
#include "engine/core/up_to.hpp"
#include "engine/metrics/silhouette.hpp"

namespace shoal::learn {
namespace {

/// Returns how many of the variants have something to show.
int forEachShown(const char* kind, const std::function<void(const Json&, const Answer&, const SceneRun&)>& visit) {
  int shown = 0;
  for (int variant = 0; variant < 4 * exerciseLevels; ++variant) {
    const Json stored = generateExercise(kind, 1 + variant % exerciseLevels, variant);
    INFO(stored.dump());
    const SharedQuestion question = exerciseFrom(stored);
    if (const auto exhibit = question->exhibit()) {
      visit(stored, question->solution(), runOf(exhibit->document));
      ++shown;
    }
  }
  return shown;
}

}  // namespace

TEST_CASE("Exercises: Show me has the silhouette that was asked for") {
  CHECK(forEachShown("basics.silhouette", [](const Json& stored, const Answer& right, const SceneRun& scene) {
          const std::vector<int> subject = stored["subject"];
          const Silhouette scored =
              silhouetteOfRows(scene.stage->space(Metric::euclidean), scene.partition().labels, subject);
          CHECK(scored.values[0] == doctest::Approx(*right.values[2]));
        }) >= 10);
}

TEST_CASE("Exercises: Show me has a run that costs what was asked for") {
  CHECK(forEachShown("kmeans.cost", [](const Json& /*stored*/, const Answer& right, const SceneRun& scene) {
          const auto& outline = std::get<KmeansRun>(scene.run).outline;
          CHECK(scene.stage->size() * outline.k * outline.rounds == right.values[1]);
        }) >= 4);
  CHECK(forEachShown("hca.cost", [](const Json& stored, const Answer& right, const SceneRun& scene) {
          CHECK(scene.stage->size() * (scene.stage->size() - 1) / 2 == right.values[0]);
          CHECK(scene.step.phase == right.values[1]);
          CHECK(stored["numbers"][0] == scene.stage->size());
        }) == 12);
}

TEST_CASE("Exercises: Show me makes the merges that the learner chose among ties") {
  int otherChoices = 0;
  for (Seed seed = 0; seed < 25; ++seed) {
    SharedQuestion step = exerciseFrom(generateExercise("hca.agnes", 2, seed));
    for (int merges = 1; step;) {
      Answer chosen = step->solution();
      for (const Answer& other : step->foreseen()) {
        if (step->form().picks == 2 && step->check(other).isRight()) chosen = other;
      }
      if (step->form().picks == 2) {
        CAPTURE(seed);
        otherChoices += chosen != step->solution() ? 1 : 0;
        const SceneRun scene = runOf(step->exhibit(chosen).value().document);
        // A cluster is named by the letters of its points.
        std::set<int> labels;
        for (std::size_t slot = 0; slot < chosen.values.size(); ++slot) {
          if (chosen.values[slot] == 1) labels.insert(scene.partition().labels[step->form().slots[slot].name[0] - 'A']);
        }
        CHECK(labels.size() == 1);
        CHECK(scene.step.phase == merges++);
      }
      step = step->following(chosen);
    }
  }
  CHECK(otherChoices > 0);
}

TEST_CASE("Exercises: only those that no run can show lack Show me") {
  std::set<std::string_view> lacking;
  for (const ExerciseKind& kind : exerciseKinds()) {
    const auto shows = [&](Seed seed) {
      return exerciseFrom(generateExercise(kind.key, 1, seed))->exhibit().has_value();
    };
    if (std::ranges::none_of(upTo(10), shows)) lacking.insert(kind.key);
  }
  CHECK(lacking == std::set<std::string_view>{"kmeans.elbow", "kmeans.shares", "lsm.rate", "lsm.readout", "lsm.state"});
}

}  // namespace shoal::learn
