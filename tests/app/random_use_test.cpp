#include <doctest/doctest.h>
#include <sanitizer/allocator_interface.h>

#include "app/model/liquid/parameters.hpp"
#include "app/model/parameters.hpp"
#include "app/screens/screen_list.hpp"
#include "engine/core/random.hpp"
#include "tests/app/driver.hpp"

namespace shoal::test {
namespace {

using ui::Role;

/// A learner who does anything at all, to small data so that each action is quick.
class Walker {
 public:
  explicit Walker(long seed) : random_(seed) {
    page.finishesJobs = false;
    page.host.tick = 0.001;
    // Under sanitizers, the longest jobs that can be asked for take many minutes.
    page.host.longestJob = 2000;
    page.set(parameters::pointCount, 20);
    page.workspace() = Workspace(page.document());
  }

  void act() {
    const ui::Node node = anyOf(controlsInReach());
    lastUsed = node.name;
    page.ui().noteFocus(random_.chance(0.5) ? node.id : "");
    if (random_.chance(0.25)) {
      pressAnyKey();
    } else {
      use(node);
    }
    if (page.document().data->size() > 60 || page.document().settings.whole(lab::setting::neurons) > 500) {
      page.workspace().undo();
      page.settle();
    }
    // A worker answers when it likes, and the liquid's work takes seconds under sanitizers.
    const bool slow = page.document().screen == "liquid" || !findScreen(page.document().screen).showsDocument;
    if (random_.chance(slow ? 0.004 : 0.7) && page.host.finishJobs()) page.settle();
    // Nothing answers the other requests, such as those that save the work.
    std::erase_if(page.host.pending, [](const FakeHost::Sent& sent) { return sent.topic != "job"; });
  }

  /// Closes whatever is open, and goes to a screen in a window of any shape.
  void goTo(const std::string& screen) {
    static const std::vector<Vec> sizes{{1366, 768}, {1366, 768}, {820, 1180}, {390, 844}, {683, 384}};
    for (int times = 0; times < 3 && (page.find(Role::dialog) || !page.find(Role::banner)); ++times) press("Escape");
    page.ui().environment.size = anyOf(sizes);
    page.ui().environment.coarsePointer = random_.chance(0.3);
    page.workspace().showScreen(screen);
    page.settle();
  }

  Driver page;
  std::string lastUsed;

 private:
  template <class Item>
  Item anyOf(const std::vector<Item>& items) {
    return items[random_.below(static_cast<int>(items.size()))];
  }

  void pressAnyKey() {
    static const std::vector<std::string> keys{"ArrowRight", "ArrowRight", "ArrowLeft", "ArrowUp", "End",    "]",
                                               "n",          "Delete",     "Ctrl+z",    "Enter",   "Escape", " "};
    press(anyOf(keys));
  }

  /// In a browser, Escape also closes the dialog that is open.
  void press(const std::string& key) {
    page.key(key);
    if (const ui::Node* dialog = page.find(Role::dialog); dialog && key == "Escape") page.act({dialog->id});
  }

  /// Now and then a key is pressed, or Undo, on the way.
  void drag(Vec from, Vec to) {
    if (random_.chance(0.7)) return page.drag(from, to);
    page.pointTo(from);
    page.pointerDown(true);
    page.pointTo(mix(from, to, 0.5));
    pressAnyKey();
    while (random_.chance(0.5)) page.key("Ctrl+z");
    page.pointTo(to);
    page.pointerDown(false);
  }

  std::vector<ui::Node> controlsInReach() {
    const ui::Node* dialog = page.find(Role::dialog);
    // The header has many controls, and would leave little time on any one screen.
    const std::string within = dialog ? dialog->id : random_.chance(0.9) ? page.get(Role::main).id : "";
    std::vector<ui::Node> controls;
    for (const ui::Node& node : page.nodes()) {
      const bool operated = (node.role >= Role::button && node.role <= Role::canvas) || !node.cursor.empty();
      if (operated && !node.disabled && node.id.starts_with(within)) controls.push_back(node);
    }
    if (controls.empty()) controls.push_back(page.get(Role::main));
    return controls;
  }

  void use(const ui::Node& node) {
    static const std::vector<std::string> typed{"0",   "1",   "2", "7",  "-1",  "0.5",    "1e-300",
                                                "1/0", "NaN", "",  "{}", "<b>", "東京 🐟"};
    const auto place = [&] {
      const double across = random_.uniform();
      return Vec{node.rect.x + across * node.rect.width, node.rect.y + random_.uniform() * node.rect.height};
    };
    if (node.role == Role::canvas || node.role == Role::image) {
      const Vec from = place();
      drag(from, random_.chance(0.5) ? from : place());
    } else if (node.role == Role::field || node.role == Role::textarea) {
      page.act({node.id, ui::Action::Kind::change, anyOf(typed)});
    } else if (node.role == Role::select || node.role == Role::slider) {
      const double last = node.role == Role::select ? static_cast<double>(node.items.size()) - 1 : node.most;
      page.act({node.id, ui::Action::Kind::change, std::to_string(random_.below(static_cast<int>(last) + 1))});
    } else {
      page.act({node.id});
    }
  }

  Random random_;
};

long fromEnvironment(const char* name, long usual) {
  const char* value = std::getenv(name);
  return value ? std::strtol(value, nullptr, 10) : usual;
}

}  // namespace

// SHOAL_ACTIONS makes the walk longer, and SHOAL_SEED takes another.
TEST_CASE("random use never breaks the page or hoards memory, and undo returns to the start") {
  const long actions = fromEnvironment("SHOAL_ACTIONS", 160);
  const auto screens = std::ssize(screenList());
  // A tour of the screens is short enough for the undo history to hold it all.
  const long onEachScreen = std::clamp(actions / (2 * screens), 1L, 100L);
  Walker walker(fromEnvironment("SHOAL_SEED", 1));
  Driver& page = walker.page;
  const Document start = page.document();
  std::vector<double> megabytes;
  for (long done = 0; done < actions;) {
    for (const ScreenEntry& screen : screenList()) {
      walker.goTo(screen.key);
      for (long action = 0; action < onEachScreen; ++action, ++done) {
        INFO("action ", done, " on ", screen.key, ": ", walker.lastUsed);
        walker.act();
        REQUIRE(page.find(Role::status));
        REQUIRE_FALSE(page.narration().contains("nan "));
      }
    }
    while (page.workspace().canUndo()) page.workspace().undo();
    REQUIRE(page.document().data == start.data);
    REQUIRE((page.document().settings == start.settings && page.document().panes == start.panes));
    megabytes.push_back(static_cast<double>(__sanitizer_get_current_allocated_bytes()) / 1e6);
    if (actions > 1000) MESSAGE(fmt::format("{} actions, {:.1f} MB", done, megabytes.back()));
  }
  // What is held varies with the last run of each screen, so the lowest points of the two halves are compared.
  const auto middle = megabytes.begin() + std::ssize(megabytes) / 2;
  const double early = *std::min_element(megabytes.begin(), middle);
  const double late = *std::min_element(middle, megabytes.end());
  INFO("from ", early, " MB to ", late, " MB");
  CHECK(late < early + 8);
}

}  // namespace shoal::test
