#include "app/learn/teach/recipe.hpp"
#include "app/model/files/names.hpp"
#include "app/model/files/project_parts.hpp"
#include "app/model/job.hpp"
#include "app/narration/text.hpp"
#include "app/screens/teach/desk.hpp"
#include "app/screens/teach/hand_out_dialog.hpp"
#include "app/screens/teach/paper_dialog.hpp"
#include "app/screens/teach/parts.hpp"
#include "app/screens/teach/question_list.hpp"
#include "app/screens/teach/words.hpp"

namespace shoal::teach {
namespace {

using learn::Assignment;

constexpr std::size_t mostUndoSteps = 100;

/// A dropdown of numbers, which also offers the present one. `first` stands for the first of them.
std::optional<int> numberChoice(ui::Ui& ui, Rect& column, const std::string& name, std::vector<int> numbers,
                                int present, const std::string& first) {
  if (!std::ranges::contains(numbers, present)) numbers.push_back(present);
  std::vector<std::string> labels;
  for (const int number : numbers) labels.push_back(labels.empty() ? first : std::to_string(number));
  const auto place = static_cast<int>(std::ranges::find(numbers, present) - numbers.begin());
  return labelledChoice(ui, column, name, labels, place).transform([&](int chosen) { return numbers[chosen]; });
}

/// An assignment is first saved when it is changed or used, so that a look at a ready one leaves nothing behind.
class EditorPage final : public Screen, public Undoable, public std::enable_shared_from_this<EditorPage> {
 public:
  EditorPage(Desk& desk, learn::Master master) : desk_(desk), master_(std::move(master)), drafts_(draftAsText()) {}

  bool canUndo() const override { return drafts_.canUndo(); }
  bool canRedo() const override { return drafts_.canRedo(); }
  void undo() override { travelled_ |= drafts_.undo(); }
  void redo() override { travelled_ |= drafts_.redo(); }

  void show(Context& context, const Rect& whole) override {
    context.undoable = shared_from_this();
    const int noticesBefore = context.workspace.revision();
    followHistory(context.store);
    followStore(context.store);
    Rect rect = whole;
    showTools(context, rect);
    ui::centredColumn(context.ui, "Page", rect, 1120, [&](Rect& column) {
      ui::problem(context.ui, column, context.store.problem());
      Rect settings = column.width >= 760 ? column.cutRight(std::min(310.0, column.width * 0.3), 28) : column;
      showWording(context, column);
      showQuestions(context, column);
      if (settings.x == column.x) settings.y = column.y + 12;
      showRules(context, settings);
      column.y = std::max(column.y, settings.y);
    });
    if (questions_.showDialog(context, draft())) save(context.store);
    if (handOut_ && !handOut_->show(context)) handOut_.reset();
    if (paper_ && !paper_->show(context)) paper_.reset();
    // A notice is about the last change alone.
    if (std::exchange(changed_, false) && context.workspace.revision() == noticesBefore)
      context.workspace.dismissNotice();
  }

 private:
  Assignment& draft() { return master_.draft; }

  std::string draftAsText() const { return project::lineOf(learn::assignmentJson(master_.draft)); }

  void remember(std::string_view gesture = {}) {
    std::string latest = draftAsText();
    if (latest == drafts_.present()) return;
    drafts_.add(std::move(latest), gesture);
    drafts_.keepLatest(mostUndoSteps + 1);
  }

  void followHistory(Store& store) {
    if (!std::exchange(travelled_, false)) return;
    failureOf([&] { draft() = learn::assignmentFrom(Json::parse(drafts_.present())); });
    questions_.forget();
    save(store);
  }

  /// Takes in what another tab, or the marking page, has made of this assignment.
  void followStore(const Store& store) {
    if (std::exchange(revision_, store.revision()) == store.revision()) return;
    failureOf([&] { master_ = learn::masterFrom(store.get(learn::masterKey(draft().id))); });
    questions_.forget();
    remember();
  }

  void save(Store& store, std::string_view gesture = {}) {
    remember(gesture);
    changed_ = true;
    learn::keepMaster(store, master_);
    revision_ = store.revision();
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
    enum { print, mark, tryOut, handOut };
    if (back) desk_.back();
    if (pressed == print || pressed == handOut) {
      draft().title = titleOf(draft());
      master_.handOut();
    }
    if (pressed == print || pressed == handOut || pressed == mark) save(context.store);
    if (pressed == print) paper_.emplace(draft());
    if (pressed == mark) desk_.openMarking(draft().id);
    if (pressed == tryOut) preview(context, 0);
    if (pressed == handOut) handOut_.emplace(context.host, draft());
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
    save(context.store, entry.name);
  }

  void showWording(Context& context, Rect& column) {
    showText(context, column, {"Title", untitled}, draft().title, Assignment::longestTitle);
    showText(context, column,
             {.name = "Instructions", .placeholder = "When it is due, and where to send it", .prose = true},
             draft().instructions, Assignment::longestInstructions);
  }

  void showQuestions(Context& context, Rect& column) {
    const bool isSaved = context.store.problem().empty() && !context.store.get(learn::masterKey(draft().id)).is_null();
    const QuestionList::Outcome outcome = questions_.show(context, column, draft(), isSaved);
    if (outcome.changed) save(context.store);
    if (outcome.preview) preview(context, *outcome.preview);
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
    set(rules.hints, ui::toggle(ui, column.cutTop(ui.controlSize(28), 2), "Hints", rules.hints));
    ui::note(ui, column, "Students read: “" + rulesInWords(rules) + "”", 18);
    if (const auto variants = numberChoice(ui, column, "Variants of each exercise", {1, 2, 4, 8, 20, 40},
                                           rules.variants, "The same for everyone")) {
      const auto failure = failureOf([&] { learn::setVariants(rules, *variants); });
      if (failure) context.workspace.tell({text::literal(*failure), true});
      questions_.forget();
      save(context.store);
    }
    ui::note(ui, column,
             "A student's name or id picks one variant of each, all equally hard. More variants make a longer link.",
             18);
    if (ui::button(ui, column.cutTop(ui.controlSize(36), 8), {"Save to a file", icon::download})) {
      file_.save(context.host, "saveProject", fileNameFor(rules.title, "-teacher.shoal"), learn::storedMaster(master_));
    }
    ui::note(ui, column, "Your own copy, to keep safe or to edit and mark on another computer.", 4);
    ui::outcome(ui, column.cutTop(20, 4), file_.outcome);
    if (master_.handedOut.empty()) return;
    ui::note(ui, column,
             "If students have this already, changes reach them only when you hand it out again. Results for each "
             "edition can still be marked.");
  }

  Desk& desk_;
  learn::Master master_;
  /// As text, which takes a fraction of the room.
  History<std::string> drafts_;
  /// Undo or Redo has been pressed since the last frame.
  bool travelled_ = false;
  bool changed_ = false;
  int revision_ = -1;
  QuestionList questions_;
  std::optional<HandOutDialog> handOut_;
  std::optional<PaperDialog> paper_;
  Sharer file_;
};

}  // namespace

std::shared_ptr<Screen> makeEditorPage(Desk& desk, learn::Master master) {
  return std::make_shared<EditorPage>(desk, std::move(master));
}

}  // namespace shoal::teach
