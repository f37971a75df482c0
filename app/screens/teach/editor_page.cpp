#include "app/learn/teach/own_question.hpp"
#include "app/learn/teach/recipe.hpp"
#include "app/model/files/names.hpp"
#include "app/model/job.hpp"
#include "app/narration/text.hpp"
#include "app/screens/files/dialog_parts.hpp"
#include "app/screens/paper/paper_dialog.hpp"
#include "app/screens/teach/add_dialog.hpp"
#include "app/screens/teach/desk.hpp"
#include "app/screens/teach/hand_out_dialog.hpp"
#include "app/screens/teach/parts.hpp"
#include "app/screens/teach/words.hpp"
#include "engine/data/expression.hpp"

namespace shoal::teach {
namespace {

using learn::Assignment;

/// A dropdown of numbers, which also offers the present one. `first` stands for the first of them.
std::optional<int> numberChoice(ui::Ui& ui, Rect& column, const std::string& name, std::vector<int> numbers,
                                int present, const std::string& first) {
  if (!std::ranges::contains(numbers, present)) numbers.push_back(present);
  std::vector<std::string> labels;
  for (const int number : numbers) labels.push_back(labels.empty() ? first : std::to_string(number));
  const auto place = static_cast<int>(std::ranges::find(numbers, present) - numbers.begin());
  return labelledChoice(ui, column, name, labels, place).transform([&](int chosen) { return numbers[chosen]; });
}

class EditorPage final : public Screen {
 public:
  EditorPage(Desk& desk, learn::Master master) : desk_(desk), master_(std::move(master)) {}

  void show(Context& context, const Rect& whole) override {
    followStore(context.store);
    Rect rect = whole;
    showTools(context, rect);
    centredColumn(context.ui, rect, 1120, [&](Rect& column) {
      dialogProblem(context.ui, column, context.store.problem());
      Rect settings = column.width >= 800 ? column.cutRight(310, 28) : column;
      showWording(context, column);
      showItems(context, column);
      if (settings.x == column.x) settings.y = column.y + 12;
      showRules(context, settings);
      column.y = std::max(column.y, settings.y);
    });
    if (auto added = add_.show(context, draft())) place(context, std::move(*added));
    handOut_.show(context);
    paper_.show(context);
  }

 private:
  struct Caption {
    std::string title;
    std::string detail;
  };
  struct Removed {
    int place = 0;
    Assignment::Item item;
  };

  Assignment& draft() { return master_.draft; }

  /// Takes in what another tab, or the marking page, has made of this assignment.
  void followStore(const Store& store) {
    if (std::exchange(revision_, store.revision()) == store.revision()) return;
    failureOf([&] { master_ = learn::masterFrom(store.get(learn::masterKey(draft().id))); });
    captions_.clear();
  }

  void save(Store& store) {
    learn::keepMaster(store, master_);
    revision_ = store.revision();
  }

  void itemsChanged(Store& store) {
    captions_.clear();
    save(store);
  }

  void showTools(Context& context, Rect& rect) {
    const bool empty = draft().items.empty();
    const auto tool = [&](const char* label, const char* glyph, Look look = Look::quiet) {
      return ui::Button{.label = label, .icon = glyph, .look = look, .disabled = empty};
    };
    const auto [back, pressed] =
        showBar(context.ui, rect,
                {"Back to Teach",
                 rect.width < 600 ? "Set" : "Set an assignment",
                 {tool("Print or export…", icon::printer), tool("Mark results", icon::listChecks),
                  tool("Preview as a student", icon::eye), tool("Hand out…", icon::send, Look::primary)}});
    if (back) desk_.back();
    if (pressed == 0 || pressed == 3) {
      draft().title = titleOf(draft());
      master_.handOut();
      save(context.store);
    }
    if (pressed == 0) paper_.open(draft());
    if (pressed == 1) desk_.openMarking(draft().id);
    if (pressed == 2) preview(context, 0);
    if (pressed == 3) handOut_.open(context.host, draft());
  }

  void preview(Context& context, int item) {
    const auto failure = failureOf([&] { desk_.open(makePreviewPage(desk_, draft(), item)); });
    if (failure) context.workspace.tell({text::literal(*failure), true});
  }

  void showText(Context& context, Rect& column, const ui::Entry& entry, std::string& kept, std::size_t longest) {
    std::string typed = kept;
    if (!labelledEntry(context.ui, column, entry, typed, entry.prose ? 62 : 36).changed) return;
    if (typed.size() > longest) {
      context.workspace.tell({fmt::format("That is too long: there is room for about {} letters.", longest), true});
      return;
    }
    kept = std::move(typed);
    save(context.store);
  }

  void showWording(Context& context, Rect& column) {
    showText(context, column, {"Title", untitled}, draft().title, Assignment::longestTitle);
    showText(context, column,
             {.name = "Instructions", .placeholder = "When it is due, and where to send it", .prose = true},
             draft().instructions, Assignment::longestInstructions);
  }

  const Caption& caption(int index) {
    for (std::size_t next = captions_.size(); next < draft().items.size(); ++next) {
      const Assignment::Item& item = draft().items[next];
      Caption& made = captions_.emplace_back("A question that cannot be used");
      const auto describe = [&] {
        const learn::SharedQuestion question = learn::questionFrom(item.pool.front());
        made = {question->title(), gistOf(*question)};
        if (item.recipe.contains("level")) made.title += " · level " + item.recipe["level"].dump();
        if (item.pool.size() > 1) made.title += " · " + text::count(std::ssize(item.pool), "variant");
      };
      if (const auto failure = failureOf(describe)) made.detail = text::literal(*failure);
    }
    return captions_[index];
  }

  void showItems(Context& context, Rect& column) {
    ui::Ui& ui = context.ui;
    column.cutTop(6);
    bigHeading(ui, column, "Questions", 16);
    statusText(ui, column,
               draft().items.empty()
                   ? "Add exercises, challenges, cards or questions of your own."
                   : sizeInWords(draft()) + (context.store.problem().empty() ? " · saved in this browser" : ""),
               8);
    std::function<void()> change;
    for (int index = 0; index < std::ssize(draft().items); ++index) showItem(context, column, index, change);
    const bool full = std::ssize(draft().items) >= Assignment::mostItems;
    Buttons buttons{{.label = "Add questions…",
                     .icon = icon::plus,
                     .look = draft().items.empty() ? Look::primary : Look::outlined,
                     .hint = full ? fmt::format("An assignment holds up to {}", Assignment::mostItems) : "",
                     .disabled = full}};
    if (!removed_.empty() && !full)
      buttons.push_back({"Put back the removed question", icon::undo2, false, Look::quiet});
    const int pressed = buttonRow(ui, column, buttons);
    if (pressed == 0) add_.openFor(draft());
    if (pressed == 1) change = [this] { putBack(); };
    if (!change) return;
    change();
    itemsChanged(context.store);
  }

  void putBack() {
    auto& items = draft().items;
    items.insert(items.begin() + std::min<std::ptrdiff_t>(removed_.back().place, std::ssize(items)),
                 removed_.back().item);
    removed_.pop_back();
  }

  /// A change to the list waits in `change` until all of it has been shown.
  void showItem(Context& context, Rect& column, int index, std::function<void()>& change) {
    ui::Ui& ui = context.ui;
    auto& items = draft().items;
    const bool own = items[index].recipe.is_null() && learn::OwnQuestion::canHold(items[index].pool.front());
    const std::string question = fmt::format("question {}", index + 1);
    ListRow row{.title = fmt::format("{}. {}", index + 1, caption(index).title),
                .detail = caption(index).detail,
                .action = (own ? "Edit " : "Preview ") + question,
                .key = question,
                .controlsWidth = 200};
    row.controls = [&](Rect rect) {
      showPoints(context, rect.cutLeft(94, 4), items[index], question);
      for (const int way : {-1, 1}) {
        const char* word = way < 0 ? "up" : "down";
        const int to = index + way;
        if (!ui::iconButton(ui, rect.cutLeft(34), way < 0 ? icon::arrowUp : icon::arrowDown,
                            fmt::format("Move {} {}", question, word), to < 0 || to == std::ssize(items))) {
          continue;
        }
        change = [&items, index, to] { std::swap(items[index], items[to]); };
        ui.focusOn(fmt::format("Move question {} {}", to + 1, word));
      }
      if (!ui::iconButton(ui, rect, icon::trash2, "Remove " + question)) return;
      change = [this, &items, index] {
        removed_.push_back({index, std::move(items[index])});
        items.erase(items.begin() + index);
      };
    };
    if (!showListRow(ui, column, row)) return;
    if (own) {
      add_.edit(index, items[index].pool.front());
    } else {
      preview(context, index);
    }
  }

  void showPoints(Context& context, Rect rect, Assignment::Item& item, const std::string& question) {
    ui::Ui& ui = context.ui;
    const auto typed =
        ui::field(ui, rect.cutLeft(44, 6), "Points for " + question, std::to_string(item.points), {}, Align::centre);
    ui.paint.textIn(rect, item.points == 1 ? "point" : "points", {13, ui.palette().muted});
    if (!typed) return;
    double points = -1;
    failureOf([&] { points = evaluate(*typed); });
    if (points < 0 || points > Assignment::mostPoints || points != std::floor(points)) {
      context.workspace.tell({fmt::format("Points are a whole number from 0 to {}.", Assignment::mostPoints), true});
      return;
    }
    item.points = static_cast<int>(points);
    save(context.store);
  }

  void place(Context& context, AddDialog::Added added) {
    if (added.replaces >= 0 && added.replaces < std::ssize(draft().items)) {
      draft().items[added.replaces].pool = std::move(added.item.pool);
    } else {
      draft().items.push_back(std::move(added.item));
    }
    itemsChanged(context.store);
  }

  void showRules(Context& context, Rect& column) {
    ui::Ui& ui = context.ui;
    Assignment& rules = draft();
    const auto set = [&](auto& setting, const auto& chosen) {
      if (!chosen) return;
      setting = static_cast<std::remove_reference_t<decltype(setting)>>(*chosen);
      save(context.store);
    };
    set(rules.feedback, labelledChoice(ui, column, "Show feedback", {"At once", "After handing in", "Never"},
                                       static_cast<int>(rules.feedback)));
    if (rules.feedback == learn::Feedback::atOnce) {
      set(rules.tries, numberChoice(ui, column, "Tries at each step", {0, 1, 2, 3, 5}, rules.tries, "Any number"));
    }
    set(rules.hints, ui::toggle(ui, column.cutTop(28, 2), "Hints", rules.hints));
    dialogNote(ui, column, "Students read: “" + rulesInWords(rules) + "”", 18);
    if (const auto variants = numberChoice(ui, column, "Variants of each exercise", {1, 2, 4, 8, 20, 40},
                                           rules.variants, "The same for everyone")) {
      const auto failure = failureOf([&] { learn::setVariants(rules, *variants); });
      if (failure) context.workspace.tell({text::literal(*failure), true});
      itemsChanged(context.store);
    }
    dialogNote(ui, column,
               "A student's name or id picks one variant of each, all equally hard. More variants make a longer link.",
               18);
    if (ui::button(ui, column.cutTop(36, 8), {"Save to a file", icon::download})) {
      file_.save(context.host, "saveProject", fileNameFor(rules.title, "-teacher.shoal"), learn::storedMaster(master_));
    }
    dialogNote(ui, column, "Your own copy, to keep safe or to edit and mark on another computer.", 4);
    dialogOutcome(ui, column.cutTop(20, 4), file_.outcome);
    if (master_.handedOut.empty()) return;
    dialogNote(ui, column,
               "If students have this already, changes reach them only when you hand it out again. Results for each "
               "edition can still be marked.");
  }

  Desk& desk_;
  learn::Master master_;
  int revision_ = -1;
  std::vector<Caption> captions_;
  std::vector<Removed> removed_;
  AddDialog add_;
  HandOutDialog handOut_;
  PaperDialog paper_;
  Sharer file_;
};

}  // namespace

std::shared_ptr<Screen> makeEditorPage(Desk& desk, learn::Master master) {
  return std::make_shared<EditorPage>(desk, std::move(master));
}

}  // namespace shoal::teach
