#include <doctest/doctest.h>

#include "app/learn/scene.hpp"
#include "app/learn/scene_run.hpp"
#include "app/learn/trying/trial.hpp"
#include "app/model/chosen_ties.hpp"
#include "app/model/parameters.hpp"
#include "tests/app/asking/answering.hpp"

namespace shoal::test {
namespace {

using doctest::Contains;

void startTrying(Driver& page, const char* scene) {
  page.workspace().open(learn::exhibitFrom(Json::parse(scene)).document);
  page.settle();
  page.press("Let me try this step");
}

void pickAndCheck(Driver& page, std::initializer_list<const char*> names) {
  for (const char* name : names) page.press(name);
  page.press("Check");
  REQUIRE(page.narration().starts_with("Right."));
}

Labels labelsAtEnd(Document document) {
  document.steps[document.screen] = Step::end();
  return learn::runOf(document).partition().labels;
}

/// Answers each trial of a run with the last of its right answers, and returns the titles of those that were asked.
std::set<std::string> tryWholeRun(Document document, bool inDetail, int most) {
  std::set<std::string> titles;
  Step step;
  for (int count = 0; count < most; ++count) {
    const auto trial =
        std::visit([&](const auto& run) { return learn::trialOf(run, step, inDetail); }, learn::runOf(document).run);
    if (!trial) break;
    const learn::Question& question = *trial->question;
    titles.insert(question.title());
    REQUIRE(question.form().slots.size() <= 12);
    learn::Answer answer = question.solution();
    for (const learn::Answer& other : question.foreseen()) {
      if (question.check(other).isRight()) answer = other;
    }
    REQUIRE(question.check(answer).isRight());
    REQUIRE(trial->after > step);
    if (trial->keep) trial->keep(document.settings, answer);
    step = trial->after;
  }
  return titles;
}

}  // namespace

TEST_CASE("Trying: AGNES goes on from the learner's tied merge, which Undo takes back") {
  Driver page;
  startTrying(page, R"({"screen":"hierarchy","points":[[0,0],[1,0],[2,0],[3,0]],"settings":{"hierarchy.k":2}})");
  pickAndCheck(page, {"B", "C"});
  page.press("Try the next step");
  CHECK(page.text().c_str() == Contains("B and C merge"));
  page.key("Escape");
  CHECK(page.narration().c_str() == Contains("B and C"));
  const Labels labels = labelsAtEnd(page.document());
  CHECK(labels[1] == labels[2]);

  page.press("Undo");
  CHECK(labelsAtEnd(page.document()) == Labels{0, 0, 1, 1});
  page.press("Redo");
  page.workspace().editData([](Dataset& data) { data.points.values[0] = 0.1; });
  CHECK(labelsAtEnd(page.document()) == Labels{0, 0, 1, 1});
}

TEST_CASE("Trying: k-means keeps a tied point where the learner put it, also through a worker") {
  Driver page;
  page.host.tick = 1;
  startTrying(page, R"({"screen":"kmeans","points":[[0,0],[2,0],[4,0]],
                        "settings":{"kmeans.k":2,"kmeans.seeding":"hand","kmeans.centres":[0,0,4,0]}})");
  pickAndCheck(page, {"A: 1", "B: 2", "C: 2"});
  page.press("Carry on watching");
  CHECK(page.narration().c_str() == Contains("you chose 2"));
  page.key("t");
  page.type("Centre 2 x", "(2+4)/2");
  pickAndCheck(page, {});
  CHECK(labelsAtEnd(page.document()) == Labels{0, 1, 1});
}

TEST_CASE("Trying: DIANA's splinter group starts from the learner's point") {
  Driver page;
  startTrying(page, R"({"screen":"hierarchy","points":[[0,0],[1,0],[2,0]],
                        "settings":{"hierarchy.direction":"diana","hierarchy.k":2}})");
  pickAndCheck(page, {"C"});
  CHECK(labelsAtEnd(page.document()) == Labels{0, 0, 1});
}

TEST_CASE("Trying: nothing of the run is on the page, and stopping changes nothing") {
  Driver page;
  startTrying(page, R"({"screen":"hierarchy","step":3})");
  const Document before = page.document();
  for (const char* part : {"Dendrogram", "Next", "Algorithm", "Merge 3"})
    CHECK(wholeMirror(page).c_str() != Contains(part));
  CHECK(page.ui().figures.size() == 1);
  page.key("ArrowRight");
  page.press("Export");
  CHECK(page.text().c_str() == Contains("offered here when a clustering is on screen"));
  page.press("Close");
  page.press("Back to the run");
  CHECK(page.document() == before);
}

TEST_CASE("Trying: the neuron's next burst can be predicted") {
  Driver page;
  startTrying(page, R"({"screen":"liquid","settings":{"liquid.section":"neuron"}})");
  // One spike alone leaks away, three together fire it, and an inhibiting spike holds three back.
  for (const int option : {1, 0, 1}) {
    const auto radio = std::ranges::find(page.nodes(), ui::Role::radio, &ui::Node::role) + option;
    page.act({radio->id});
    pickAndCheck(page, {});
    page.press("Try the next step");
  }
  CHECK(page.document().step().phase > 0);
}

TEST_CASE("Trying: every method can be tried from start to end, on ties, tables and many columns") {
  struct Method {
    const char* screen;
    Json settings;
    std::size_t kindsOfStep;
    bool needsPoints = false;
  };
  Json grid = Json::array();
  for (int point = 0; point < 8; ++point) grid.push_back({point % 3, point / 3 * (point < 6 ? 1 : 2)});
  const Json table = Json::parse("[[0,2,6,10,9],[2,0,5,9,8],[6,5,0,4,5],[10,9,4,0,2],[9,8,5,2,0]]");
  for (const Method& method : {Method{"kmeans", {{"kmeans.k", 2}}, 2, true},
                               {"kmeans", {{"kmeans.k", 2}, {"kmeans.method", "kmedoids"}, {"metric", "manhattan"}}, 2},
                               {"kmeans", {{"kmeans.method", "mixture"}}, 1, true},
                               {"hierarchy", {{"hierarchy.linkage", "average"}}, 3},
                               {"hierarchy", {{"hierarchy.linkage", "ward"}}, 3, true},
                               {"hierarchy", {{"hierarchy.direction", "diana"}}, 3},
                               {"dbscan", {{"dbscan.eps", 2}, {"dbscan.minPts", 2}}, 2}}) {
    for (Json scene : {Json{{"points", grid}}, Json{{"distances", table}}, Json{{"data", "iris"}}}) {
      if (method.needsPoints && scene.contains("distances")) continue;
      scene.update({{"screen", method.screen}, {"settings", method.settings}});
      CAPTURE(scene.dump());
      const Document document = learn::exhibitFrom(scene).document;
      const bool small = !scene.contains("data");
      CHECK(tryWholeRun(document, false, small ? 40 : 3).size() >= (small ? method.kindsOfStep : 1));
      CHECK_FALSE(tryWholeRun(document, true, small ? 12 : 1).empty());
    }
  }
}

TEST_CASE("Trying: ties that were stored in the first release still decide the run") {
  const std::string stored{
#embed "../../fixtures/ties-1/scenes.json"
  };
  for (Json scene : Json::parse(stored)) {
    const Labels labels = scene["labels"];
    scene.erase("labels");
    CHECK(labelsAtEnd(learn::exhibitFrom(scene).document) == labels);
  }
}

TEST_CASE("Trying: stored ties that are damaged are passed over") {
  Settings settings;
  settings.setList(parameters::mergeTies, {1e300, -1e300, 0.5, 7});
  CHECK(tiesIn<MergeTie>(settings) == std::vector<MergeTie>{{2'000'000'000, {-1, 0}}});
  keepTie(settings, MergeTie{1, {2, 3}});
  CHECK(settings.list(parameters::mergeTies) == std::vector<double>{1, 2, 3});
}

}  // namespace shoal::test
