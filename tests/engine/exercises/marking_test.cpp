#include "engine/exercises/marking.hpp"

#include <doctest/doctest.h>

#include "engine/core/error.hpp"
#include "engine/data/generators.hpp"
#include "engine/exercises/finding.hpp"
#include "engine/exercises/kinds.hpp"
#include "engine/exercises/record.hpp"
#include "engine/hierarchy/agnes.hpp"

namespace shoal::exercises {
namespace {

using List = std::vector<double>;

/// Han and Kamber's eight points.
const List eightPoints{2, 10, 2, 5, 8, 4, 5, 8, 7, 5, 6, 4, 1, 2, 4, 9};

Problem lastStepOf(Problem problem) {
  while (std::optional<Problem> next = stepAfter(problem, {})) problem = *next;
  return problem;
}

Problem onBlobs(Task task, int count) {
  return {.task = task,
          .points = std::make_shared<const Points>(shoal::generate(Pattern::blobs, {count, 1.5, 3}).points)};
}

}  // namespace

TEST_CASE("Exercises: Han and Kamber's k-means run has their first round and their final clusters") {
  const Problem run =
      problemFrom({{"kind", "kmeans.run"}, {"points", eightPoints}, {"centres", List{2, 10, 5, 8, 1, 2}}});
  CHECK(mark(run, {0, 2, 1, 1, 1, 1, 2, 1}).credit == 1);
  CHECK(mark(stepAfter(run, {}).value_or(run), {2, 10, 6, 6, 1.5, 3.5}).credit == 1);
  CHECK(mark(lastStepOf(run), {0, 2, 1, 0, 1, 1, 2, 0}).credit == 1);
}

TEST_CASE("Exercises: on the same points, a distance of exactly eps is inside") {
  const Problem roles =
      problemFrom({{"kind", "dbscan.roles"}, {"points", eightPoints}, {"eps", std::sqrt(10.0)}, {"minPts", 2.0}});
  CHECK(mark(roles, Values(8, 0)).credit == 1);
  CHECK(mark(roles, {0, 2, 0, 0, 0, 0, 2, 0}).mistake == Method::strictlyInside);
}

TEST_CASE("Exercises: the dissimilarities of James et al. give their heights under two linkages") {
  const Problem heights = problemFrom({{"kind", "hca.heights"},
                                       {"distances", List{0.3, 0.4, 0.5, 0.7, 0.8, 0.45}},
                                       {"linkage", "complete"},
                                       {"tolerance", 0.01}});
  CHECK(mark(heights, {0.3, 0.45, 0.8}).credit == 1);
  const Marks marks = mark(heights, {0.3, 0.4, 0.45});
  CHECK(marks.mistake == Method::single);
  CHECK(marks.right == std::vector{true, false, false});
}

TEST_CASE("Exercises: partial credit counts only what one answer for all would not get") {
  const Problem assign = problemFrom(
      {{"kind", "kmeans.assign"}, {"dims", 1.0}, {"points", List{0, 1, 2, 3, 8, 9}}, {"centres", List{1, 9}}});
  CHECK(mark(assign, {0, 0, 0, 0, 0, 0}).credit == 0);
  CHECK(mark(assign, {0, 0, 0, 0, 0, 1}).credit == 0.5);
  CHECK(mark(assign, {0, 0, 0, 0, 1}).credit == 0.5);
  CHECK(mark(assign, {0, 0, 0, 0, 1, 1, 7, 7}).credit == 1);
  CHECK(mark(assign, {1, 1, 1, 0, 1, 1}).credit == 0);

  const Problem move = problemFrom({{"kind", "kmeans.move"},
                                    {"points", List{0, 0, 2, 0, 9, 9}},
                                    {"labels", List{0, 0, 1}},
                                    {"centres", List{0, 3, 9, 9, 5, 5}}});
  CHECK(mark(move, {1.1, -0.1, 9, 9, 5, 5}).credit == 1);
  CHECK(mark(move, {1.11, 0, 9, 9, 5, 5}).credit == 0);
  CHECK(mark(move, {0, 3, 9, 9, 5, 5}).mistake == Method::unchanged);
  CHECK(mark(move, {std::nan(""), 0, 9, 9, 5, 5}).right == std::vector{false, true, true});
}

TEST_CASE("Exercises: a wrong pick is marked without showing which would be right") {
  const Problem merge = problemFrom({{"kind", "hca.merge"}, {"distances", List{1, 5, 6, 7, 8, 9}}});
  CHECK(mark(merge, {1, 1, 0, 0}).credit == 1);
  CHECK(mark(merge, {1, 0, 1, 0}).right == std::vector{false, true, false, true});
  CHECK(mark(merge, {1, 1, 1, 0}).credit == 0);
}

TEST_CASE("Exercises: a cut is marked as the engine cuts, also across an inversion") {
  const Problem cut = problemFrom({{"kind", "hca.cut"}, {"tree", List{0, 1, 3, 2, 4, 2, 3, 5, 6}}, {"k", 2.0}});
  for (const double height : {0.0, 2.0, 2.5, 3.0, 5.9, 6.0, 7.0}) {
    CHECK((mark(cut, {height}).credit == 1) == (cutByHeight(*cut.tree, height).nodes.size() == 2));
  }
}

TEST_CASE("Exercises: whole runs end where the engine's own runs do") {
  for (Seed seed = 0; seed < 40; ++seed) {
    const Problem means = generate(kindNamed("kmeans.run"), 3, seed);
    CHECK(lastStepOf(means).labels == kmeans(*means.points, {.k = 3, .centres = means.centres}).labels);

    const Problem merges = generate(kindNamed("hca.agnes"), 1, seed);
    CHECK(solve(lastStepOf(merges))[0] == agnes(merges.space(), merges.linkage).merges.back().height);

    const Problem split = generate(kindNamed("hca.diana"), 1, seed);
    const Tree tree = diana(split.space());
    const Split explained = explainSplit(split.space(), tree, tree.root());
    const Problem last = lastStepOf(split);
    REQUIRE(last.chosen.size() == 2);
    CHECK(last.chosen == std::vector{explained.moves[0].best.row, explained.moves[1].best.row});

    const Problem grown = lastStepOf(generate(kindNamed("dbscan.run"), 3, seed));
    const Labels labels = dbscan(grown.space(), grown.density).labels;
    CHECK(std::ssize(pickedIn(formOf(grown), solve(grown))) + 1 == std::ranges::count(labels, 1));
  }
}

TEST_CASE("Exercises: narrowing keeps the right pick, and a mixture of answers") {
  Problem merge = onBlobs(Task::merge, 120);
  const auto tree = std::make_shared<const Tree>(agnes(merge.space(), merge.linkage));
  merge.labels = partitionAfter(*tree, 60).labels;
  Problem withTree = merge;
  withTree.tree = tree;
  Problem splinter = onBlobs(Task::splinter, 120);
  splinter.chosen = {5};
  for (const Problem& whole : {merge, withTree, splinter}) {
    const Problem few = narrowed(whole, 6);
    requireValid(few);
    CHECK(few.asked.size() == 6);
    CHECK(pickedIn(formOf(few), solve(few)) == pickedIn(formOf(whole), solve(whole)));
    CHECK(workOf(few) < workOf(whole));
  }

  Problem roles = onBlobs(Task::roles, 300);
  roles.density = {0.5, 5};
  const Values answer = solve(narrowed(roles, 6));
  for (int role = 0; role < 3; ++role) CHECK(std::ranges::count(answer, std::optional<double>(role)) == 2);
}

TEST_CASE("Exercises: a damaged record is refused, or else can be marked to its end") {
  Random random(1);
  const std::array<Field, 10> damage{
      -1.0, 0.0, 25.0, 1e9, "ward", List{}, List{0}, List{1, 0}, List{0, 0, 0, 0}, List{-1, 30, 0.5}};
  std::vector<std::string> names{"step",    "metric", "linkage", "labels", "centres", "chosen",
                                 "subject", "asked",  "k",       "dims",   "minPts",  "timeStep"};
  int usable = 0;
  for (const Kind& kind : kinds()) {
    const Record sound = recordOf(generate(kind, 3, 1));
    for (int trial = 0; trial < 60; ++trial) {
      Record record = sound;
      const auto field = std::next(record.begin(), random.below(static_cast<int>(record.size())));
      auto* list = std::get_if<List>(&field->second);
      if (trial % 4 == 0) {
        record.erase(field);
      } else if (trial % 4 == 1 && list) {
        const int index = random.below(static_cast<int>(list->size()));
        (*list)[index] = random.below(8) - 1;
      } else {
        const std::string name = trial % 2 == 0 ? field->first : names[random.below(static_cast<int>(names.size()))];
        record[name] = damage[random.below(damage.size())];
      }
      std::optional<Problem> step;
      try {
        step = problemFrom(record);
      } catch (const InputError&) {
        continue;
      }
      for (++usable; step; step = stepAfter(*step, {})) {
        CHECK(mark(*step, solve(*step)).credit == 1);
        CHECK(mark(*step, Values(40, -1e30)).credit == 0);
      }
    }
  }
  CHECK(usable > 200);
}

TEST_CASE("Exercises: records past the limits are refused") {
  const auto refusal = [](Record record, const char* cause) {
    CHECK_THROWS_WITH_AS(problemFrom(std::move(record)), doctest::Contains(cause), InputError);
  };
  refusal({{"kind", "hca.merge"}, {"points", List(54, 1)}}, "at most 26 points");
  refusal({{"kind", "hca.merge"}, {"points", List(100'000, 1)}}, "at most 325 numbers");
  refusal({{"kind", "hca.merge"}, {"distances", List{1, 2}}}, "half of a table");
  refusal({{"kind", "hca.merge"}, {"distances", List{1, 2, 3}}, {"linkage", "ward"}}, "Ward");
  refusal({{"kind", "hca.agnes"}, {"step", "kmeans.move"}}, "not a step of");
  refusal({{"kind", "hca.cut"}, {"tree", List{0, 1, 2, 2, 3, 2}}, {"k", 2.0}}, "because of a tie");
  refusal({{"kind", "lsm.fires"}, {"numbers", List{0, 1e6}}}, "5,000 ms");
}

}  // namespace shoal::exercises
