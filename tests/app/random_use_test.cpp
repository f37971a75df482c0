#include <doctest/doctest.h>

#include "app/model/parameters.hpp"
#include "engine/core/random.hpp"
#include "tests/app/driver.hpp"

namespace shoal::test {
namespace {

using ui::Role;

template <class Items>
const auto& anyOf(const Items& items, Random& random) {
  return items[random.below(static_cast<int>(items.size()))];
}

/// The controls that a learner could reach. The liquid's jobs take too long under sanitizers, and it has its own tests.
std::vector<ui::Node> reachableControls(const Driver& page) {
  const ui::Node* dialog = page.find(Role::dialog);
  std::vector<ui::Node> controls;
  for (const ui::Node& node : page.nodes()) {
    const bool behindDialog = dialog && !node.id.starts_with(dialog->id);
    if (node.role >= Role::button && node.role <= Role::canvas && !behindDialog && node.name != "Liquid")
      controls.push_back(node);
  }
  return controls;
}

void useAtRandom(Driver& page, const ui::Node& node, Random& random) {
  static const std::vector<std::string> typed{"0", "1", "2", "7", "-1", "0.5", "1e-300", "1/0", "NaN", "", "{}"};
  const auto place = [&] {
    const double across = random.uniform();
    return Vec{node.rect.x + across * node.rect.width, node.rect.y + random.uniform() * node.rect.height};
  };
  if (node.role == Role::canvas) {
    const Vec from = place();
    page.drag(from, random.chance(0.5) ? from : place());
  } else if (node.role == Role::field || node.role == Role::textarea) {
    page.act({node.id, ui::Action::Kind::change, anyOf(typed, random)});
  } else if (node.role == Role::select || node.role == Role::slider) {
    const int count = node.role == Role::select ? static_cast<int>(node.items.size()) : static_cast<int>(node.most) + 1;
    page.act({node.id, ui::Action::Kind::change, std::to_string(random.below(count))});
  } else {
    page.act({node.id});
  }
}

}  // namespace

// SHOAL_ACTIONS makes the walk longer, and SHOAL_SEED takes another.
TEST_CASE("random use never breaks the page, and undo returns to the start") {
  const auto setting = [](const char* name, long usual) {
    const char* value = std::getenv(name);
    return value ? std::strtol(value, nullptr, 10) : usual;
  };
  static const std::vector<std::string> keys{"ArrowRight", "ArrowRight", "ArrowLeft", "End", "]", "Delete", "Ctrl+z"};
  Random random(setting("SHOAL_SEED", 1));
  Driver page;
  const SharedDataset start = page.document().data;
  page.set(parameters::pointCount, 20);
  const long actions = setting("SHOAL_ACTIONS", 250);
  for (long action = 0; action < actions; ++action) {
    const ui::Node node = anyOf(reachableControls(page), random);
    CAPTURE(action);
    CAPTURE(node.name);
    if (random.chance(0.3)) {
      page.key(anyOf(keys, random));
    } else {
      useAtRandom(page, node, random);
    }
    // Large sets only make the walk slow.
    while (page.document().data->size() > 60) page.workspace().undo();
    page.settle();
    REQUIRE_FALSE(page.narration().empty());
    REQUIRE_FALSE(page.narration().contains("nan "));
  }
  while (page.workspace().canUndo()) page.workspace().undo();
  if (actions <= 1000) CHECK(page.document().data == start);
}

}  // namespace shoal::test
