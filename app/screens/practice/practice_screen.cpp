#include "app/screens/practice/practice_screen.hpp"

#include <array>

#include "app/screens/cards/card_sections.hpp"
#include "app/screens/challenges/challenges_section.hpp"
#include "app/screens/practice/exercises_section.hpp"
#include "app/ui/widgets.hpp"

namespace shoal {
namespace {

struct PracticeSection {
  /// As stored. It is also the errand that leads here.
  const char* key;
  const char* title;
  std::unique_ptr<Screen> (*make)();
};

constexpr std::array<PracticeSection, 4> practiceSections{{{"exercise", "Exercises", makeExercisesSection},
                                                           {"challenge", "Challenges", makeChallengesSection},
                                                           {"cards", "Cards", makeCardsSection},
                                                           {"progress", "Progress", makeProgressSection}}};

/// The section that was open. A record that this release does not know is passed over.
constexpr const char* sectionRecord = "practice.section";

Json recordOfSection(const char* key) { return {{"version", 1}, {"section", key}}; }

class PracticeScreen final : public Screen {
 public:
  void show(Context& context, const Rect& whole) override {
    for (std::size_t index = 0; index < practiceSections.size(); ++index) {
      const char* key = practiceSections[index].key;
      if (!chosen_ && context.store.get(sectionRecord) == recordOfSection(key)) shown_ = index;
      if (context.workspace.hasErrand(key)) choose(context, index);
    }
    // A section takes its own errand, but this one has nothing more to say.
    context.workspace.takeErrand("progress");
    Rect rect = whole;
    showTabs(context, rect.cutTop(context.ui.controlSize(42)));
    std::unique_ptr<Screen>& section = sections_[shown_];
    if (!section) section = practiceSections[shown_].make();
    context.ui.group({ui::Role::region, practiceSections[shown_].title, rect}, [&] { section->show(context, rect); });
    chosen_ = chosen_ || context.ui.hadInput() || !context.store.get(sectionRecord).is_null();
  }

 private:
  void choose(Context& context, std::size_t index) {
    shown_ = index;
    chosen_ = true;
    const Json record = recordOfSection(practiceSections[index].key);
    if (context.store.get(sectionRecord) != record) context.store.set(sectionRecord, record);
  }

  void showTabs(Context& context, const Rect& bar) {
    ui::Ui& ui = context.ui;
    const Palette& palette = ui.palette();
    ui.paint.box(bar, 0, palette.card);
    ui.paint.box({bar.x, bar.bottom() - 1, bar.width, 1}, 0, palette.border);
    const Rect row = Rect::around(bar.centre(), std::min(bar.width - 12, 460.0), bar.height);
    ui.group({ui::Role::tablist, "Ways to practise", row}, [&] {
      for (std::size_t index = 0; index < practiceSections.size(); ++index) {
        Rect tab = row.column(static_cast<int>(index), practiceSections.size());
        const char* title = practiceSections[index].title;
        const bool current = index == shown_;
        const ui::Response response = ui.add({.role = ui::Role::tab, .name = title, .rect = tab, .checked = current});
        if (response.pressed) choose(context, index);
        const Colour colour = current ? palette.accent : response.hovered ? palette.ink : palette.muted;
        ui.paint.text(tab.centre(), title, {14, colour, current, Align::centre});
        if (current) ui.paint.box(tab.cutBottom(3).inset(8, 0), 1.5, palette.accent);
      }
    });
  }

  std::array<std::unique_ptr<Screen>, practiceSections.size()> sections_;
  std::size_t shown_ = 0;
  /// Until then it follows the store, which answers a moment after the page opens. Other tabs do not move it.
  bool chosen_ = false;
};

}  // namespace

std::unique_ptr<Screen> makePracticeScreen() { return std::make_unique<PracticeScreen>(); }

}  // namespace shoal
