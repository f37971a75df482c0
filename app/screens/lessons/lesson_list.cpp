#include "app/screens/lessons/lesson_list.hpp"

#include "app/learn/lessons/cover.hpp"
#include "app/learn/lessons/progress.hpp"
#include "app/narration/text.hpp"
#include "app/screens/lessons/page_view.hpp"
#include "app/ui/gallery.hpp"
#include "app/ui/status.hpp"
#include "app/ui/widgets.hpp"

namespace shoal::course {
namespace {

constexpr double widestList = 1240;

std::string progressTag(const learn::Lesson& lesson, learn::LessonProgress progress) {
  if (progress.done) return "Done";
  return progress.place == 0 ? "" : fmt::format("{} of {}", progress.place + 1, lesson.recapPlace());
}

std::vector<Figure> allCovers(const Palette& palette) {
  std::vector<Figure> covers;
  for (const learn::Lesson& lesson : learn::lessons()) covers.push_back(learn::coverOf(lesson, palette));
  return covers;
}

}  // namespace

void LessonList::showTop(Context& context, Rect& column) {
  ui::Ui& ui = context.ui;
  const ui::Button words{"Glossary", icon::bookOpen};
  Rect row = column.cutTop(ui.controlSize(), 2);
  const Rect button = row.cutRight(ui::widthOf(ui, words), 8);
  ui::title(ui, row, "Lessons", 24, titleKey);
  if (ui::button(ui, button, words)) glossary_.open(ui);

  const auto all = std::ssize(learn::lessons());
  const auto done = std::ranges::count_if(
      learn::lessons(), [&](const learn::Lesson& lesson) { return learn::progressIn(context.store, lesson).done; });
  const std::string said =
      done == 0     ? fmt::format("{} short lessons. You predict, try and see, and need only school maths.", all)
      : done == all ? fmt::format("You have finished all {}. Well done! Practice will keep them fresh.", all)
                    : fmt::format("You have finished {} of the {}.", done, all);
  ui::status(ui, column, said, {14, ui.palette().muted}, 14);
}

void LessonList::showNext(Context& context, Rect& column, const learn::Lesson& lesson) {
  ui::Ui& ui = context.ui;
  const Palette& palette = ui.palette();
  const learn::LessonProgress progress = learn::progressIn(context.store, lesson);
  const bool narrow = column.width < 560;
  const Rect rect = column.cutTop(narrow ? 132 : 84, 14);
  ui.paint.box(rect, 10, palette.accentWash);
  Rect inside = rect.inset(18, 16);
  const Rect action =
      narrow ? inside.cutBottom(ui.controlSize(40), 8) : inside.cutRight(190, 16).withHeight(ui.controlSize(42));
  const bool begun = progress.place > 0;
  const char* lead = begun ? "Where you left off" : &lesson == learn::lessons().data() ? "Start here" : "Up next";
  ui::label(ui, inside.cutTop(20), fmt::format("{} · {} minutes", lead, lesson.minutes), {13, palette.muted});
  ui::label(ui, inside, numberedTitle(lesson), {narrow ? 17.0 : 20.0, palette.ink, true});
  if (ui::button(ui, action, {begun ? "Continue" : "Start", icon::play, false, ui::Button::Look::primary})) {
    chosen_ = &lesson;
  }
}

void LessonList::showCards(Context& context, Rect& column) {
  const Palette& palette = context.ui.palette();
  const std::vector<Figure>& covers = covers_.get(palette, [&] { return allCovers(palette); });
  std::vector<ui::GalleryCard> cards;
  for (const learn::Lesson& lesson : learn::lessons()) {
    const std::string summary =
        fmt::format("{} {}", text::literal(lesson.summary), text::strong(fmt::format("{}\u00a0min", lesson.minutes)));
    cards.push_back({numberedTitle(lesson), summary, lesson.id,
                     progressTag(lesson, learn::progressIn(context.store, lesson)), &covers[cards.size()]});
  }
  if (const auto pressed = ui::gallery(context.ui, column, "All lessons", cards)) chosen_ = &learn::lessons()[*pressed];
}

const learn::Lesson* LessonList::show(Context& context, const Rect& rect) {
  ui::centredColumn(context.ui, "Lessons", rect, widestList, [&](Rect& column) {
    showTop(context, column);
    if (const learn::Lesson* next = learn::lessonToDoNext(context.store)) showNext(context, column, *next);
    showCards(context, column);
  });
  glossary_.show(context.ui);
  return std::exchange(chosen_, nullptr);
}

}  // namespace shoal::course
