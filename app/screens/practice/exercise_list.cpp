#include "app/screens/practice/exercise_list.hpp"

#include "app/learn/topics.hpp"
#include "app/ui/paragraph.hpp"
#include "app/ui/widgets.hpp"

namespace shoal {
namespace {

using Kinds = std::vector<const learn::ExerciseKind*>;

constexpr double kindPadding = 14;
constexpr double kindGap = 10;

ui::Paragraph summaryOf(const ui::Ui& ui, const learn::ExerciseKind& kind, double width) {
  return {ui.paint, kind.summary, {13, ui.palette().muted}, width - 2 * kindPadding};
}

bool showKind(ui::Ui& ui, const Rect& rect, const learn::ExerciseKind& kind) {
  const Palette& palette = ui.palette();
  const std::string title(kind.title);
  const ui::Response response = ui.add({ui::Role::button, title, rect, std::string(kind.key)});
  ui.paint.box(rect, 10, palette.card, {response.hovered ? palette.accent : palette.border});
  Rect inside = rect.inset(kindPadding, 11);
  Rect top = inside.cutTop(22, 2);
  if (kind.isWholeRun) {
    const Rect tag = top.cutRight(74, 6).withHeight(20);
    ui.paint.box(tag, 10, palette.accentWash);
    ui.paint.textIn(tag, "Whole run", {11, palette.accent, true, Align::centre});
  }
  ui.paint.textIn(top, title, {14.5, response.hovered ? palette.accent : palette.ink, true});
  ui.add({ui::Role::text, std::string(kind.summary), inside});
  summaryOf(ui, kind, rect.width).paint(ui.paint, {inside.x, inside.y}, palette);
  return response.pressed;
}

}  // namespace

const learn::ExerciseKind* showExerciseList(ui::Ui& ui, Rect& column) {
  const learn::ExerciseKind* pressed = nullptr;
  const int across = std::max(1, static_cast<int>(column.width / 300));
  for (const learn::Subject& subject : learn::subjects()) {
    Kinds kinds;
    for (const learn::ExerciseKind& kind : learn::exerciseKinds()) {
      if (learn::subjectOf(kind.topics.front()) == &subject) kinds.push_back(&kind);
    }
    if (kinds.empty()) continue;
    const Rect title = column.cutTop(26, 8);
    ui.add({ui::Role::heading, subject.title, title});
    ui.paint.textIn(title, subject.title, {16, ui.palette().ink, true});
    for (int first = 0; first < std::ssize(kinds); first += across) {
      const int count = std::min(across, static_cast<int>(kinds.size()) - first);
      double tallest = 0;
      for (int index = 0; index < count; ++index) {
        tallest =
            std::max(tallest, summaryOf(ui, *kinds[first + index], column.column(0, across, kindGap).width).height());
      }
      const Rect row = column.cutTop(tallest + 47, kindGap);
      for (int index = 0; index < count; ++index) {
        const learn::ExerciseKind* kind = kinds[first + index];
        if (showKind(ui, row.column(index, across, kindGap), *kind)) pressed = kind;
      }
    }
    column.cutTop(12);
  }
  return pressed;
}

}  // namespace shoal
