#include "app/screens/teach/marking_page.hpp"

#include "app/model/files/names.hpp"
#include "app/narration/text.hpp"
#include "app/screens/teach/parts.hpp"
#include "app/screens/teach/replay_page.hpp"
#include "app/screens/teach/words.hpp"
#include "app/ui/dialog.hpp"

namespace shoal::teach {
namespace {

constexpr int mostRemarksShown = 400;

std::string keyOf(const learn::Batch& batch) { return batch.assignment.id + batch.edition; }

}  // namespace

void MarkingPage::prefer(std::string assignmentId) {
  if (!assignmentId.empty()) chosenKey_.clear();
  preferredId_ = std::move(assignmentId);
  stale_ = true;
}

void MarkingPage::add(Workspace& workspace, std::vector<learn::Script> scripts) {
  if (scripts_.size() + scripts.size() > learn::mostScripts) {
    workspace.tell({fmt::format("None of these was added: Shoal takes up to {} at a time.",
                                text::count(learn::mostScripts, "result")),
                    true});
    return;
  }
  for (learn::Script& script : scripts) scripts_.push_back(std::move(script));
  stale_ = true;
}

void MarkingPage::update(Context& context) {
  const bool storeChanged = std::exchange(revision_, context.store.revision()) != context.store.revision();
  if (std::exchange(stale_, false) || storeChanged) {
    const std::vector<learn::Shelved> library = learn::shelved(context.store, learn::Shelf::set);
    batches_ = learn::batchesIn(scripts_, library, preferredId_);
    const auto chosen = std::ranges::find(batches_, chosenKey_, keyOf);
    chosen_ = chosen == batches_.end() ? 0 : static_cast<int>(chosen - batches_.begin());
    const learn::Batch* batch = batches_.empty() ? nullptr : &batches_[chosen_];
    sorting_ = learn::sortOut(scripts_, batches_, batch, library);
    request_.reset();
    if (batch) request_ = learn::markingOf(*batch, scripts_, sorting_);
    job_.forget();
    book_.reset();
    views_ = {};
    file_.outcome.clear();
  }
  if (!request_ || book_) return;
  job_.update(context.host, *request_);
  if (!job_.current()) return;
  const auto failure =
      failureOf([&] { book_.emplace(batches_[chosen_].assignment, scripts_, sorting_, *job_.current()); });
  if (!failure) return;
  request_.reset();
  context.workspace.tell({"The assignment cannot be used. " + text::literal(*failure), true});
}

std::string MarkingPage::summary() const {
  if (desk_.isCollecting()) return "Reading the files…";
  if (scripts_.empty()) {
    return "Drop all the results anywhere on this page: loose files, or the zip from your course site. You can paste "
           "codes too.";
  }
  if (job_.busy()) return fmt::format("Marking {}…", text::count(std::ssize(sorting_.toMark), "result"));
  if (!job_.failure().empty()) return "Marking failed. " + text::literal(job_.failure());
  std::string said = "Nothing has been marked.";
  if (book_ && !book_->rows.empty()) {
    said = fmt::format("Marked {}. The mean is {} of {}.", text::strong(text::count(std::ssize(book_->rows), "result")),
                       text::strong(learn::pointsText(book_->meanPoints())), text::count(book_->mostPoints, "point"));
  }
  if (!setAside().empty()) {
    said += " " + text::strong(fmt::format("{} not marked.", text::count(std::ssize(setAside()), "is", "are")));
  }
  if (!sorting_.namesakes.empty()) said += text::strong(fmt::format(" {} share a name.", sorting_.namesakes.size()));
  return said;
}

void MarkingPage::showTools(Context& context, Rect& rect) {
  Bar bar{"Go back", "Mark results"};
  if (!scripts_.empty()) {
    bar.buttons = {{"Clear", icon::trash2, false, Look::quiet},
                   {"Paste codes…", icon::clipboardList, false, Look::quiet},
                   {"Add files…", icon::fileUp, false, Look::quiet},
                   {.label = "Export CSV", .icon = icon::download, .look = Look::primary, .disabled = !book_}};
  }
  if (rect.width < 600 && !scripts_.empty()) bar.title = "Mark";
  const auto [back, pressed] = showBar(context.ui, rect, bar);
  enum { clear, paste, addFiles, exportCsv };
  if (back) desk_.back();
  if (pressed == clear) clearing_ = true;
  if (pressed == paste) pasting_ = true;
  if (pressed == addFiles) desk_.chooseFiles(context.host);
  if (pressed == exportCsv) {
    file_.save(context.host, "saveFile", fileNameFor(batches_[chosen_].label(), "-marks.csv"), book_->csv(scripts_));
  }
}

void MarkingPage::showWaysIn(Context& context, Rect& column) {
  ui::Ui& ui = context.ui;
  const Rect zone = column.cutTop(150, 14);
  ui.paint.box(zone, 12, ui.palette().accentWash, {ui.palette().border});
  ui.paint.icon(zone.centre() - Vec{0, 16}, icon::fileUp, 40, ui.palette().accent);
  ui.paint.text(zone.centre() + Vec{0, 32}, "Drop results here", {16, ui.palette().accent, true, Align::centre});
  ui::ButtonRows buttons(ui, column);
  if (buttons.add({"Choose files…", icon::fileUp, false, Look::primary})) desk_.chooseFiles(context.host);
  if (buttons.add({"Choose a folder…", icon::folderOpen})) desk_.chooseFiles(context.host, true);
  if (buttons.add({"Paste codes…", icon::clipboardList})) pasting_ = true;
  column.cutTop(6);
  ui::note(ui, column,
           "Shoal marks the recorded answers again on your own copy of the assignment. Results stay on this "
           "computer, and only until you close the page.");
  ui::note(ui, column, notAnExam);
}

void MarkingPage::showRemark(ui::Ui& ui, Rect& column, const learn::Remark& remark, bool canLeaveOut) {
  learn::Script& script = scripts_[remark.script];
  ListRow row{.title = script.result ? fmt::format("{} · {}", script.result->who(), script.source) : script.source,
              .detail = remark.reason,
              .key = std::to_string(remark.script),
              .icon = canLeaveOut ? icon::users : icon::triangleAlert};
  if (canLeaveOut || script.leftOut) {
    row.controlsWidth = ui.controlSize(36);
    row.controls = [&](const Rect& rect) {
      const std::string name = (script.leftOut ? "Put back " : "Leave out ") + row.title;
      if (!ui::iconButton(ui, rect, script.leftOut ? icon::undo2 : icon::x, name)) return;
      script.leftOut = !script.leftOut;
      stale_ = true;
    };
  }
  showListRow(ui, column, row);
}

void MarkingPage::showRemarks(Context& context, Rect& column) {
  ui::Ui& ui = context.ui;
  if (remarkCount() == 0) ui::note(ui, column, "Every result was marked, and no two share a name.");
  if (std::ranges::contains(setAside(), true, &learn::Remark::lacksAssignment)) {
    ui::note(ui, column,
             "To mark results for an assignment that is not in this browser, open your own file of it, or the page "
             "that you handed out, or paste its link.");
    if (ui::ButtonRows(ui, column).add({"Open the assignment…", icon::folderOpen})) {
      desk_.chooseFiles(context.host);
    }
  }
  for (const bool marked : {false, true}) {
    const std::vector<learn::Remark>& remarks = marked ? sorting_.namesakes : setAside();
    if (remarks.empty()) continue;
    ui::title(ui, column, marked ? "Marked, but sharing a name" : "Not marked", 16);
    const auto shown = std::min<std::size_t>(remarks.size(), mostRemarksShown);
    for (std::size_t index = 0; index < shown; ++index) showRemark(ui, column, remarks[index], marked);
    if (shown < remarks.size()) ui::note(ui, column, fmt::format("The CSV lists {} more.", remarks.size() - shown));
    column.cutTop(10);
  }
}

void MarkingPage::showMarks(Context& context, Rect& column) {
  ui::Ui& ui = context.ui;
  const ui::Options views{{"Gradebook"}, {"Questions"}, {"Mistakes"}, {fmt::format("To check ({})", remarkCount())}};
  Rect row = column.cutTop(ui.controlSize(36), 14);
  view_ = ui::tabStrip(ui, row.cutLeft(std::min(row.width, 520.0)), "View", views, view_).value_or(view_);
  std::optional<ReplayStart> chosen;
  if (view_ == 0) chosen = views_.showGradebook(ui, column, *book_);
  if (view_ == 1) chosen = ClassViews::showQuestions(ui, column, *book_);
  if (view_ == 2) chosen = ClassViews::showMistakes(ui, column, *book_);
  if (view_ == 3) showRemarks(context, column);
  if (chosen) desk_.open(makeReplayPage(desk_, batches_[chosen_].assignment, *book_, scripts_, *chosen));
}

void MarkingPage::showDialogs(Context& context) {
  ui::Ui& ui = context.ui;
  if (clearing_) {
    const auto answer =
        ui::confirm(ui, "Clear these results?", "Your files are not touched, so you can drop them again.", "Clear");
    clearing_ = !answer;
    if (answer == true) scripts_.clear();
    stale_ = stale_ || answer == true;
  }
  if (!pasting_) return;
  bool read = false;
  pasting_ = ui::dialog(ui, "Paste codes", {620, 420},
                        [&](Rect rect) {
                          ui::note(ui, rect, "Any number at once. Whole e-mails will do: other words are passed over.");
                          Rect row = rect.cutBottom(ui.controlSize(), 10);
                          pasted_ = ui::textArea(ui, rect, "Codes", pasted_).value_or(pasted_);
                          read = ui::buttonAtRight(
                              ui, row, {.label = "Mark them", .look = Look::primary, .disabled = pasted_.empty()});
                        }) &&
             !read;
  if (read) desk_.collect(context.host, "collectText", {.bytes = std::exchange(pasted_, {})});
}

void MarkingPage::show(Context& context, const Rect& whole) {
  ui::Ui& ui = context.ui;
  update(context);
  Rect rect = whole;
  showTools(context, rect);
  ui::centredColumn(ui, "Page", rect, scripts_.empty() ? 620 : 1040, [&](Rect& column) {
    if (batches_.size() == 1) ui::title(ui, column, batches_[0].label(), 20);
    if (batches_.size() > 1) {
      std::vector<std::string> labels;
      for (const learn::Batch& batch : batches_) {
        labels.push_back(fmt::format("{} · {}", batch.label(), text::count(batch.scripts, "result")));
      }
      const Rect row = column.cutTop(ui.controlSize(36), 10).cutLeft(std::min(column.width, 520.0));
      if (const auto chosen = ui::dropdown(ui, row, "Assignment", labels, chosen_)) {
        chosenKey_ = keyOf(batches_[*chosen]);
        stale_ = true;
      }
    }
    ui::status(ui, column, summary(), bodyStyle(ui), 12);
    if (!file_.outcome.empty()) ui::outcome(ui, column.cutTop(20, 8), file_.outcome);
    if (scripts_.empty()) {
      showWaysIn(context, column);
    } else if (job_.busy()) {
      ui::progressBar(ui, column.cutTop(20), "Marking", job_.progress());
    } else if (book_ && !book_->rows.empty()) {
      showMarks(context, column);
    } else {
      showRemarks(context, column);
    }
  });
  showDialogs(context);
  if (stale_) ui.wakeIn(0);
}

}  // namespace shoal::teach
