#include "app/screens/teach/paper_dialog.hpp"

#include "app/learn/paper/variants.hpp"
#include "app/model/files/names.hpp"
#include "app/narration/text.hpp"
#include "app/screens/teach/parts.hpp"
#include "app/ui/dialog.hpp"
#include "engine/data/expression.hpp"

namespace shoal::teach {
namespace {

bool saveButton(ui::Ui& ui, Rect& column, const std::string& label) {
  column.cutTop(4);
  return ui::button(ui, column.cutTop(ui.controlSize(), 8), {label, icon::download, false, Look::primary});
}

}  // namespace

PaperDialog::PaperDialog(learn::Assignment assignment)
    : assignment_(std::move(assignment)),
      stored_(std::make_shared<const std::string>(learn::storedAssignment(assignment_))),
      options_{std::min(assignment_.variants, learn::mostVariantsOf(assignment_))} {}

bool PaperDialog::show(Context& context) {
  ui::Ui& ui = context.ui;
  return ui::dialog(ui, "Print or export", {600, height_}, [&](Rect rect) {
    const ui::Options tabs{{"Worksheets"}, {"Moodle"}, {"SCORM"}};
    if (const auto tab = ui::segmented(ui, rect.cutTop(ui.controlSize(), 12), "Format", tabs, tab_)) {
      tab_ = *tab;
      clearOutcome();
    }
    ui::scrollInCard(ui, "Choices", rect, [&](Rect& column) {
      const double top = column.y;
      if (tab_ == 0) showWorksheets(ui, column);
      if (tab_ == 1) showMoodle(ui, column);
      if (tab_ == 2) showScorm(context, column);
      followOrder(context, column);
      showOutcome(ui, column);
      const double fitting = std::max(usualHeight, std::ceil(column.y - top) + 122);
      if (std::abs(std::exchange(height_, fitting) - fitting) > 1) ui.wakeIn(0);
    });
  });
}

void PaperDialog::clearOutcome() {
  outcome_.clear();
  problem_.clear();
  notes_.clear();
}

void PaperDialog::showVariants(ui::Ui& ui, Rect& column) {
  const int most = learn::mostVariantsOf(assignment_);
  Rect row = column.cutTop(ui.controlSize(), 8);
  ui::label(ui, row.cutLeft(72), "Variants", {14, ui.palette().ink});
  if (const auto typed = ui::field(ui, row.cutLeft(72, 12), "Number of variants", std::to_string(options_.variants), {},
                                   Align::centre)) {
    clearOutcome();
    if (const auto count = wholeNumberIn(*typed, 1, most)) {
      options_.variants = *count;
    } else {
      problem_ = fmt::format("The number of variants must be a whole number from 1 to {}.", text::count(most));
    }
  }
  const std::string letters =
      options_.variants == 1 ? "The same for everyone" : "Lettered A to " + learn::variantLetter(options_.variants - 1);
  ui::label(ui, row, letters, {13, ui.palette().muted});
}

void PaperDialog::place(Kind kind, std::string ending) {
  clearOutcome();
  job_.forget();
  order_ = {{stored_, kind, options_}, std::move(ending)};
}

void PaperDialog::showPrintable(ui::Ui& ui, Rect& column, Kind kind, const std::string& name) {
  const Rect row = column.cutTop(ui.controlSize(), 8);
  const bool isMain = kind == Kind::worksheets;
  const auto look = isMain ? Look::primary : Look::outlined;
  if (ui::button(ui, row.column(0, 2, 8), {"Print " + name, icon::printer, false, look})) place(kind, {});
  if (ui::button(ui, row.column(1, 2, 8),
                 {"Save " + name, icon::download, false, {}, "A page to open and print later"})) {
    place(kind, isMain ? "-worksheets.html" : "-answer-key.html");
  }
}

void PaperDialog::showWorksheets(ui::Ui& ui, Rect& column) {
  ui::note(ui, column,
           "Each variant has its own numbers and starts a new page. Everything is black and white, ready for the "
           "photocopier. For a PDF, choose it when you print.",
           12);
  showVariants(ui, column);
  Rect row = column.cutTop(ui.controlSize(), 8);
  ui::label(ui, row.cutLeft(72), "Paper", {14, ui.palette().ink});
  if (const auto paper =
          ui::segmented(ui, row.cutLeft(180), "Paper size", {{"A4"}, {"Letter"}}, std::to_underlying(options_.paper))) {
    options_.paper = static_cast<learn::ExportOptions::Paper>(*paper);
  }
  const auto offerSwitch = [&](const std::string& label, bool& on) {
    on = ui::toggle(ui, column.cutTop(ui.controlSize(30), 2), label, on).value_or(on);
  };
  offerSwitch("Leave room for working", options_.roomForWorking);
  offerSwitch("Put worked steps in the key", options_.workedSteps);
  column.cutTop(10);
  showPrintable(ui, column, Kind::worksheets, "sheets");
  showPrintable(ui, column, Kind::answerKey, "the key");
}

void PaperDialog::showMoodle(ui::Ui& ui, Rect& column) {
  ui::note(ui, column,
           "Questions for Moodle's own quizzes, with their figures, tied answers, hints and feedback on common "
           "mistakes. Challenges are left out, as only Shoal can check them.",
           12);
  numberedSteps(ui, column,
                {"In the course's question bank, choose Import, then Moodle XML format.",
                 "Each question becomes a category of its variants. Add a random question from each to a quiz."});
  showVariants(ui, column);
  if (saveButton(ui, column, "Save Moodle XML")) place(Kind::moodle, "-moodle.xml");
}

void PaperDialog::showScorm(Context& context, Rect& column) {
  ui::Ui& ui = context.ui;
  ui::note(ui, column,
           "The whole assignment, with Shoal inside, for Moodle, Canvas, Blackboard or any course site that takes "
           "SCORM 1.2.",
           12);
  numberedSteps(
      ui, column,
      {"Add a SCORM activity to the course, and upload the zip as it is.",
       "Students need no name or file: the site says who they are, keeps their place, and gets their score out "
       "of 100."});
  if (assignment_.feedback == learn::Feedback::never) {
    ui::note(ui, column, "The site may show students their score, so they can hand in only once.");
  }
  ui::note(ui, column,
           "The student's browser works out the score, so this is for practice and homework, not for exams.");
  if (!saveButton(ui, column, "Save SCORM package")) return;
  clearOutcome();
  send(context.host, "saveScorm", "-scorm.zip", {{{"manifest", learn::scormManifest(assignment_)}}, *stored_});
}

void PaperDialog::send(Host& host, const char* topic, const std::string& ending, Outgoing message) {
  const std::string name = fileNameFor(assignment_.title, ending);
  message.data["name"] = name;
  const std::string success =
      ending.empty() ? "If no print window opened, save the page instead." : fmt::format("Saved as {}.", name);
  sending_ = host.request(topic, message, [this, success](const Message& reply) {
    problem_ = reply.data.value("error", "");
    if (problem_.empty()) outcome_ = success;
  });
}

void PaperDialog::followOrder(Context& context, Rect& column) {
  if (!order_) return;
  job_.update(context.host, order_->request);
  if (job_.busy()) {
    Rect row = column.cutTop(context.ui.controlSize(), 8);
    const bool cancelled = ui::buttonAtRight(context.ui, row, {"Cancel"});
    ui::progressBar(context.ui, row, "Preparing the variants", job_.progress());
    if (!cancelled) return;
  } else if (const learn::Exported* exported = job_.current()) {
    notes_ = exported->notes;
    send(context.host, order_->ending.empty() ? "printPage" : "saveFile", order_->ending,
         {Json::object(), exported->file});
  }
  problem_ = job_.failure();
  job_.forget();
  order_.reset();
}

void PaperDialog::showOutcome(ui::Ui& ui, Rect& column) const {
  ui::problem(ui, column, problem_);
  if (!order_) ui::outcome(ui, column.cutTop(ui.controlSize(), 8), outcome_);
  for (const std::string& note : notes_) ui::note(ui, column, note, 6);
}

}  // namespace shoal::teach
