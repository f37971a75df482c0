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
  keysOn(page, "Scatter plot", {"Enter"});
  CHECK(page.find(ui::Role::heading, "Why D has this label"));
  page.key("Delete");
  CHECK(page.document().data->size() == 3);
}

TEST_CASE("Keyboard: the tree is cut and eps is dragged") {
  Driver page;
  page.press("Hierarchy");
  keysOn(page, "Dendrogram", {" ", "ArrowDown", "ArrowDown", " "});
  CHECK(page.document().settings.whole(parameters::cutK) > 3);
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
  keysOn(page, "Voltage*", {"ArrowRight", "Enter"});
  CHECK(has(lab::setting::benchSpikes));

  page.press("Tasks");
  const auto draw = [&](lab::TaskKind task) {
    page.set(lab::setting::task, task);
    keysOn(page, "*", {" ", "ArrowRight", "ArrowRight", "ArrowUp", "ArrowUp", " "});
    CHECK(has(lab::ownInputOf(task)));
  };
  draw(lab::TaskKind::gestures);
  draw(lab::TaskKind::tracking);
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
