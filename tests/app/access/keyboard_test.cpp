#include <doctest/doctest.h>

#include "app/model/liquid/tasks.hpp"
#include "app/model/parameters.hpp"
#include "tests/app/driver.hpp"

namespace shoal::test {
namespace {

/// Tabs to the figure, and presses the keys. Returns what screen readers heard last.
std::string keysOn(Driver& page, std::string_view figure, std::initializer_list<const char*> keys) {
  const ui::Node* canvas = page.find(ui::Role::canvas, figure);
  page.ui().noteFocus((canvas ? *canvas : page.get(ui::Role::image, figure)).id);
  for (const char* key : keys) page.key(key);
  return page.ui().takeCues().announcement;
}

}  // namespace

TEST_CASE("Keyboard: points are visited, selected and erased, and a centre is dragged") {
  Driver page;
  page.open({{0, 0}, {2, 0}, {8, 6}, {10, 6}});
  page.set(parameters::k, 2);
  page.key("End");
  CHECK(keysOn(page, "Scatter plot", {"n"}).starts_with("C in cluster"));
  CHECK(keysOn(page, "Scatter plot", {"n"}).ends_with(" at (9, 6)"));
  keysOn(page, "Scatter plot", {" ", "ArrowDown", "ArrowDown", " "});
  CHECK(page.document().settings.whole(parameters::seeding) == parameters::seedingByHand);
  CHECK(keysOn(page, "Scatter plot", {"n"}).starts_with("D"));
  CHECK(keysOn(page, "Scatter plot", {"Enter"}).starts_with("Selected D. "));
  CHECK(page.find(ui::Role::heading, "Why D has this label"));
  page.key("Delete");
  CHECK(page.document().data->size() == 3);
}

TEST_CASE("Keyboard: the tree is cut and eps is dragged") {
  Driver page;
  page.press("Hierarchy");
  const std::string heard = keysOn(page, "Dendrogram", {" ", "ArrowDown", "ArrowDown", " "});
  const int clusters = page.document().settings.whole(parameters::cutK);
  CHECK(clusters > 3);
  CHECK((heard.starts_with("Let go: Height") && heard.ends_with(fmt::format("with {} clusters.", clusters))));
  page.press("DBSCAN");
  const double before = page.document().settings.number(parameters::eps);
  keysOn(page, "k-distance*", {" ", "ArrowUp", "ArrowUp", " "});
  CHECK(page.document().settings.number(parameters::eps) > before);
}

TEST_CASE("Keyboard: the liquid takes a spike, a gesture and steering") {
  Driver page;
  page.finishesJobs = false;
  page.host.tick = 0.001;
  page.press("Liquid");
  page.press("One neuron");
  const auto has = [&](const Parameter& input) { return page.document().settings.has(input); };
  CHECK(keysOn(page, "Voltage*", {"ArrowRight", "Enter"}) == "Spike added: 70 ms, exciting.");
  CHECK(has(lab::setting::benchSpikes));
  CHECK(keysOn(page, "Voltage*", {"Enter"}) == "Spike removed: 70 ms, exciting.");

  page.press("Tasks");
  const auto draw = [&](lab::TaskKind task) {
    page.set(lab::setting::task, task);
    keysOn(page, "*", {" ", "ArrowRight", "ArrowRight", "ArrowUp", "ArrowUp", " "});
    CHECK(has(lab::ownInputOf(task)));
  };
  draw(lab::TaskKind::gestures);
  draw(lab::TaskKind::tracking);
}

TEST_CASE("Keyboard: an answer given on the picture is said aloud, and so is every Check") {
  Driver page;
  page.press("Practice");
  page.press("Assign the points*");
  std::string heard;
  for (int mark = 0; mark < 3 && !heard.contains(": "); ++mark) heard = keysOn(page, "*", {"n", "Enter"});
  CHECK(heard.substr(1) == ": 1. ");

  page.press("All exercises");
  page.press("Measure distances*");
  std::set<std::string> verdicts;
  for (const char* guess : {"901", "902", "903"}) {
    for (const ui::Node& node : std::vector(page.nodes())) {
      if (node.role == ui::Role::field && node.name.starts_with("To ")) page.type(node.name, guess);
    }
    page.press("Check");
    verdicts.insert(page.narration());
  }
  CHECK(verdicts.size() == 3);
}

TEST_CASE("Points that are not on offer cannot be changed") {
  Driver page;
  page.ui().embedding.controls.emplace();
  const SharedDataset data = page.document().data;
  page.settle();
  CHECK_FALSE(page.find(ui::Role::radiogroup, "Tool"));
  keysOn(page, "Scatter plot", {"Enter", "n", " ", "ArrowUp", " ", "]", "Delete", "e", "n", "Enter"});
  CHECK(page.document().data == data);
}

}  // namespace shoal::test
