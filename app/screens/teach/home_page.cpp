#include "app/learn/teach/recipe.hpp"
#include "app/model/memo.hpp"
#include "app/narration/text.hpp"
#include "app/screens/teach/desk.hpp"
#include "app/screens/teach/parts.hpp"
#include "app/screens/teach/words.hpp"
#include "app/ui/dialog.hpp"

namespace shoal::teach {
namespace {

using learn::Shelf;
using learn::Shelved;

class HomePage final : public Screen {
 public:
  explicit HomePage(Desk& desk) : desk_(desk) {}

  void show(Context& context, const Rect& rect) override {
    ui::centredColumn(context.ui, "Page", rect, 1040, [&](Rect& column) {
      showWelcome(context, column);
      Rect own = column;
      const bool wide = column.width >= 800;
      if (wide) {
        own = column.column(1, 2, 28);
        column = column.column(0, 2, 28);
      }
      // In one column, what is the user's own comes first.
      if (wide) showReady(context, column);
      showShelves(context, own, wide);
      column.y = wide ? std::max(column.y, own.y) : own.y;
      if (!wide) showReady(context, column);
    });
    if (doomed_) askToDelete(context);
  }

 private:
  void showWelcome(Context& context, Rect& column) {
    ui::Ui& ui = context.ui;
    ui::title(ui, column, "Teach", 26, pageTitleKey);
    ui::status(ui, column,
               desk_.isCollecting()
                   ? "Reading the files…"
                   : fmt::format("{} an assignment, {} as a link or a file, and drop the results here to {} them. "
                                 "There is no server and no account.",
                                 text::strong("Set"), text::strong("hand it out"), text::strong("mark")),
               bodyStyle(ui), 4);
    ui::note(ui, column, notAnExam, 16);
    ui::problem(ui, column, context.store.problem());
    ui::ButtonRows buttons(ui, column);
    if (buttons.add({"New assignment", icon::plus, false, Look::primary})) {
      desk_.open(makeEditorPage(desk_, {learn::blankAssignment(freshSeed(context))}));
    }
    if (buttons.add({"Mark results", icon::listChecks})) desk_.openMarking();
    if (buttons.add({.label = "Open a file…",
                     .icon = icon::folderOpen,
                     .hint = "An assignment that you saved or were given"})) {
      desk_.chooseFiles(context.host);
    }
    if (buttons.add({.label = "Present",
                     .icon = icon::presentation,
                     .hint = "The playground in large type, for a projector"})) {
      context.workspace.sendTo(std::string(sceneScreens[likelyScene(context.document)].key), {"present"});
    }
    column.cutTop(16);
  }

  void showReady(Context& context, Rect& column) {
    ui::title(context.ui, column, "Start from a ready assignment", 16);
    for (const Json& outline : learn::readyOutlines()) {
      const std::string title = outline["title"];
      const ListRow row{
          .title = title, .detail = outline["summary"], .action = "Start from " + title, .icon = icon::clipboardList};
      if (!showListRow(context.ui, column, row)) continue;
      desk_.open(makeEditorPage(desk_, {learn::readyAssignment(outline, freshSeed(context))}));
    }
  }

  void showShelves(Context& context, Rect& column, bool evenIfEmpty) {
    const Store& store = context.store;
    const auto& given = given_.get(store.revision(), [&] { return learn::shelved(store, Shelf::given); });
    const auto& set = set_.get(store.revision(), [&] { return learn::shelved(store, Shelf::set); });
    if (!given.empty()) showShelf(context, column, given, Shelf::given);
    if (!set.empty() || evenIfEmpty) showShelf(context, column, set, Shelf::set);
  }

  void showShelf(Context& context, Rect& column, const std::vector<Shelved>& entries, Shelf shelf) {
    ui::Ui& ui = context.ui;
    ui::title(ui, column, shelf == Shelf::set ? "Your assignments" : "To do, as a student", 16);
    if (entries.empty()) ui::note(ui, column, "None yet. Those that you set are kept here, in this browser.");
    std::vector<std::string> titles;
    for (const Shelved& entry : entries) {
      titles.push_back(entry.problem.empty() ? titleOf(entry.master.draft) : "An assignment that cannot be read");
      const auto twins = std::ranges::count(titles, titles.back());
      showEntry(context, column, entry, shelf,
                twins > 1 ? fmt::format("{} ({})", titles.back(), twins) : titles.back());
    }
    column.cutTop(14);
  }

  void showEntry(Context& context, Rect& column, const Shelved& entry, Shelf shelf, const std::string& title) {
    ui::Ui& ui = context.ui;
    const learn::Assignment& assignment = entry.master.draft;
    const bool own = shelf == Shelf::set;
    const bool canMark = own && entry.problem.empty();
    ListRow row{.title = title,
                .detail = entry.problem,
                .key = entry.key,
                .controlsWidth = (canMark ? 2 : 1) * ui.controlSize(36)};
    if (entry.problem.empty()) {
      row.detail = sizeInWords(assignment) + (!own ? "" : entry.master.handedOut.empty() ? " · draft" : " · ready");
      row.action = (own ? "Edit " : "Do ") + title;
      row.icon = own ? icon::pencil : icon::graduationCap;
    }
    row.controls = [&](Rect rect) {
      if (canMark &&
          ui::iconButton(ui, rect.cutLeft(ui.controlSize(36)), icon::listChecks, "Mark results for " + title)) {
        desk_.openMarking(assignment.id);
      }
      if (!ui::iconButton(ui, rect, icon::trash2, (own ? "Delete " : "Remove ") + title)) return;
      doomed_ = {entry.key, title, own};
    };
    if (!showListRow(ui, column, row)) return;
    desk_.open(own ? makeEditorPage(desk_, entry.master) : makeDoorPage(desk_, context.host, assignment));
  }

  void askToDelete(Context& context) {
    const std::string title = text::strong(doomed_->title);
    const auto answer =
        doomed_->own
            ? ui::confirm(context.ui, "Delete this assignment?",
                          title +
                              " will be gone for good. To mark its results you would then need a file that you saved, "
                              "or the page or link that you handed out.",
                          "Delete")
            : ui::confirm(context.ui, "Remove this assignment?",
                          title +
                              " will leave this list. Everybody's saved work stays, and comes back with the link or "
                              "file from the teacher.",
                          "Remove");
    if (answer == true) context.store.set(doomed_->key, nullptr);
    if (answer) doomed_.reset();
  }

  struct Doomed {
    std::string key;
    std::string title;
    bool own = false;
  };

  Desk& desk_;
  Memo<std::vector<Shelved>, int> set_;
  Memo<std::vector<Shelved>, int> given_;
  std::optional<Doomed> doomed_;
};

}  // namespace

std::shared_ptr<Screen> makeHomePage(Desk& desk) { return std::make_shared<HomePage>(desk); }

}  // namespace shoal::teach
