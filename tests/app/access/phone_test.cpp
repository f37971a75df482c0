#include <doctest/doctest.h>

#include "app/model/parameters.hpp"
#include "tests/app/driver.hpp"

namespace shoal::test {
namespace {

struct Phone : Driver {
  Phone() {
    ui().environment.size = {390, 844};
    ui().environment.coarsePointer = true;
    settle();
  }
  void show(const char* screen) {
    press("Menu");
    press(screen);
  }
  bool isInView(ui::Role role, std::string_view name) const {
    const ui::Node& node = get(role, name);
    return node.shown.height > node.rect.height - 1;
  }
};

}  // namespace

TEST_CASE("Phone: the points stay in view with the tree, the reason for a label, and eps") {
  using ui::Role;
  Phone page;
  page.key("End");
  page.key("]");
  CHECK(page.isInView(Role::heading, "Why A has this label"));

  page.show("Hierarchy");
  page.key("End");
  page.press("Charts");
  CHECK(page.isInView(Role::canvas, "Dendrogram"));
  CHECK(page.isInView(Role::canvas, "Scatter plot"));

  page.show("DBSCAN");
  page.press("Settings");
  page.act({page.get(Role::scroller, "Page").id, ui::Action::Kind::input, "200"});
  CHECK(page.isInView(Role::slider, "eps*"));
  CHECK(page.isInView(Role::canvas, "Scatter plot"));
}

TEST_CASE("Phone: a choice that needs another tab goes to it") {
  Phone page;
  page.press("Settings");
  page.set(parameters::seeding, parameters::seedingByHand);
  CHECK(page.narration().contains("to place centre 1"));
  CHECK(page.isInView(ui::Role::status, "*"));

  page.show("Compare");
  page.press("Settings of pane B");
  CHECK(page.get(ui::Role::radio, "B").checked);
}

TEST_CASE("Phone: distances are typed row by row, in cells that show their numbers") {
  Phone page;
  page.press("Settings");
  page.press("Open or paste a table…");
  page.press("Type distances");
  for (const char* cell : {"B to A", "C to A", "C to B"}) {
    page.type(cell, "10.25");
    CHECK(page.get(ui::Role::field, cell).rect.width > 60);
  }
  page.press("Load");
  CHECK((*page.document().data->distances)[2, 1] == 10.25);
  // The notice does not follow the learner to another screen.
  CHECK(page.find(ui::Role::alert, "Loaded 3 objects*"));
  page.show("Practice");
  CHECK_FALSE(page.find(ui::Role::alert));
}

}  // namespace shoal::test
