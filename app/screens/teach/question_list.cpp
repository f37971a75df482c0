#include "app/screens/teach/question_list.hpp"

#include "app/learn/exercises/exercises.hpp"
#include "app/learn/teach/gist.hpp"
#include "app/model/job.hpp"
#include "app/narration/text.hpp"
#include "app/screens/teach/parts.hpp"
#include "app/screens/teach/words.hpp"
#include "engine/data/expression.hpp"

namespace shoal::teach {

using learn::Assignment;

QuestionList::Caption QuestionList::captionOf(const Assignment::Item& item) {
  Caption caption{"A question that cannot be used"};
  const auto describe = [&] {
    const learn::SharedQuestion question = learn::questionFrom(item.pool.front());
    caption = {question->title(), learn::gistOf(*question)};
    if (item.recipe.contains("level")) {
      const int level = std::clamp(item.recipe["level"].get<int>(), 1, learn::exerciseLevels);
      caption.title += fmt::format(" · {}", learn::levelWords[level - 1].name);
    }
    if (item.pool.size() > 1) caption.title += " · " + text::count(std::ssize(item.pool), "variant");
  };
  if (const auto failure = failureOf(describe)) caption.detail = text::literal(*failure);
  return caption;
}

void QuestionList::showTop(ui::Ui& ui, Rect& column, const Assignment& assignment, bool isSaved) {
  const bool empty = assignment.items.empty();
  const bool full = std::ssize(assignment.items) >= Assignment::mostItems;
  Rect row = column.cutTop(ui.controlSize());
  const ui::Button add{.label = "Add questions…",
                       .icon = icon::plus,
                       .look = empty ? Look::primary : Look::outlined,
                       .hint = full ? fmt::format("An assignment holds up to {}", Assignment::mostItems) : "",
                       .disabled = full};
  const Rect addRoom = row.cutRight(ui::widthOf(ui, add));
  row.cutTop(8);
  ui::title(ui, row, "Questions", 16);
  if (ui::button(ui, addRoom, add)) add_.openFor(assignment);
  ui::status(ui, column,
             empty ? "Add exercises, challenges, cards or questions of your own."
                   : sizeInWords(assignment) + (isSaved ? " · saved in this browser" : ""),
             {14, ui.palette().muted}, 8);
}

void QuestionList::showControls(Context& context, Rect rect, const Items& items, int index) {
  ui::Ui& ui = context.ui;
  const std::string question = fmt::format("question {}", index + 1);
  const int points = items[index].points;
  const auto typed =
      ui::field(ui, rect.cutLeft(44, 6), "Points for " + question, std::to_string(points), {}, Align::centre);
  ui.paint.textIn(rect.cutLeft(44, 4), points == 1 ? "point" : "points", {13, ui.palette().muted});
  if (const auto wanted = typed ? wholeNumberIn(*typed, 0, Assignment::mostPoints) : std::nullopt) {
    change_ = [index, wanted](Items& all) { all[index].points = *wanted; };
  } else if (typed) {
    context.workspace.tell({fmt::format("Points are a whole number from 0 to {}.", Assignment::mostPoints), true});
  }
  for (const int way : {-1, 1}) {
    const char* word = way < 0 ? "up" : "down";
    const int to = index + way;
    if (ui::iconButton(ui, rect.cutLeft(ui.controlSize()), way < 0 ? icon::arrowUp : icon::arrowDown,
                       fmt::format("Move {} {}", question, word), to < 0 || to == std::ssize(items))) {
      change_ = [index, to](Items& all) { std::swap(all[index], all[to]); };
      ui.focusOn(fmt::format("Move question {} {}", to + 1, word));
    }
  }
  if (ui::iconButton(ui, rect, icon::trash2, "Remove " + question)) {
    context.workspace.tell({fmt::format("Question {} is removed. Undo brings it back.", index + 1)});
    change_ = [index](Items& all) { all.erase(all.begin() + index); };
  }
}

bool QuestionList::showItem(Context& context, Rect& column, const Items& items, int index) {
  const Assignment::Item& item = items[index];
  if (index == std::ssize(captions_)) captions_.push_back(captionOf(item));
  const bool own = item.recipe.is_null() && learn::OwnQuestion::canHold(item.pool.front());
  const std::string question = fmt::format("question {}", index + 1);
  const bool pressed = showListRow(context.ui, column,
                                   {.title = fmt::format("{}. {}", index + 1, captions_[index].title),
                                    .detail = captions_[index].detail,
                                    .action = (own ? "Edit " : "Preview ") + question,
                                    .key = question,
                                    .controlsWidth = 98 + 3 * context.ui.controlSize(),
                                    .controls = [&](const Rect& rect) { showControls(context, rect, items, index); }});
  if (pressed && own) add_.edit(index, item.pool.front());
  return pressed && !own;
}

QuestionList::Outcome QuestionList::show(Context& context, Rect& column, Assignment& assignment, bool isSaved) {
  Items& items = assignment.items;
  showTop(context.ui, column, assignment, isSaved);
  Outcome outcome;
  for (int index = 0; index < std::ssize(items); ++index) {
    if (showItem(context, column, items, index)) outcome.preview = index;
  }
  if (const auto change = std::exchange(change_, nullptr)) {
    change(items);
    forget();
    outcome.changed = true;
  }
  return outcome;
}

bool QuestionList::showDialog(Context& context, Assignment& assignment) {
  std::optional<AddDialog::Added> added = add_.show(context, assignment);
  if (!added) return false;
  if (added->replaces >= 0 && added->replaces < std::ssize(assignment.items)) {
    assignment.items[added->replaces].pool = std::move(added->item.pool);
  } else {
    assignment.items.push_back(std::move(added->item));
  }
  forget();
  return true;
}

}  // namespace shoal::teach
