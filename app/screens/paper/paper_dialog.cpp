#include "app/screens/paper/paper_dialog.hpp"

#include <charconv>

#include "app/learn/paper/exports.hpp"
#include "app/learn/paper/variants.hpp"
#include "app/model/files/names.hpp"
#include "app/model/job.hpp"
#include "app/narration/text.hpp"
#include "app/screens/files/dialog_parts.hpp"

namespace shoal {

using learn::ExportRequest;

class PaperDialog::Content {
 public:
  explicit Content(learn::Assignment assignment)
      : assignment_(std::move(assignment)),
        stored_(std::make_shared<const std::string>(learn::storedAssignment(assignment_))) {
    options_.variants = std::min(assignment_.variants, learn::mostVariantsOf(assignment_));
  }

  /// False once it has been closed, which also stops any work.
  bool show(Context& context) {
    ui::Ui& ui = context.ui;
    return ui::dialog(ui, "Print or export", {600, height_}, [&](Rect rect) {
      const ui::Options tabs{{"Worksheets"}, {"Moodle"}, {"SCORM"}};
      if (const auto tab = ui::segmented(ui, rect.cutTop(ui::controlHeight, 12), "Format", tabs, tab_)) {
        tab_ = *tab;
        clearOutcome();
      }
      ui::scrollInCard(ui, "Choices", rect, [&](Rect& column) {
        const double top = column.y;
        if (tab_ == 0) showWorksheets(context, column);
        if (tab_ == 1) showMoodle(context, column);
        if (tab_ == 2) showScorm(context, column);
        followOrder(context, column);
        showOutcome(ui, column);
        const double fitting = std::max(usualHeight, std::ceil(column.y - top) + 122);
        if (std::abs(std::exchange(height_, fitting) - fitting) > 1) ui.wakeIn(0);
      });
    });
  }

 private:
  /// Enough for any tab, so that the tabs stay under the pointer.
  static constexpr double usualHeight = 460;

  struct Order {
    ExportRequest request;
    /// The end of the file's name; or nothing, to print it.
    std::string ending;
  };

  void clearOutcome() {
    outcome_.clear();
    problem_.clear();
    notes_.clear();
  }

  void showVariants(ui::Ui& ui, Rect& column) {
    const int most = learn::mostVariantsOf(assignment_);
    Rect row = column.cutTop(ui::controlHeight, 8);
    ui::label(ui, row.cutLeft(72), "Variants", {14, ui.palette().ink});
    if (const auto typed = ui::field(ui, row.cutLeft(72, 12), "Number of variants", std::to_string(options_.variants),
                                     {}, Align::centre)) {
      clearOutcome();
      int count = 0;
      const char* end = typed->data() + typed->find_last_not_of(' ') + 1;
      const char* start = std::find_if(typed->data(), end, [](char letter) { return letter != ' '; });
      if (std::from_chars(start, end, count).ptr == end && count >= 1 && count <= most) {
        options_.variants = count;
      } else {
        problem_ = fmt::format("The number of variants must be a whole number from 1 to {}.", text::count(most));
      }
    }
    const std::string letters = options_.variants == 1 ? "The same for everyone"
                                                       : "Lettered A to " + learn::variantLetter(options_.variants - 1);
    ui::label(ui, row, letters, {13, ui.palette().muted});
  }

  void place(ExportRequest::Kind kind, std::string ending) {
    clearOutcome();
    job_.forget();
    order_ = {{stored_, kind, options_}, std::move(ending)};
  }

  void showPrintable(ui::Ui& ui, Rect& column, ExportRequest::Kind kind, const std::string& name) {
    const Rect row = column.cutTop(ui::controlHeight, 8);
    const bool disabled = assignment_.items.empty();
    const bool isMain = kind == ExportRequest::Kind::worksheets;
    const auto look = isMain ? ui::Button::Look::primary : ui::Button::Look::outlined;
    if (ui::button(ui, row.column(0, 2, 8), {"Print " + name, icon::printer, false, look, {}, disabled}))
      place(kind, {});
    if (ui::button(ui, row.column(1, 2, 8),
                   {"Save " + name, icon::download, false, {}, "A page to open and print later", disabled})) {
      place(kind, isMain ? "-worksheets.html" : "-answer-key.html");
    }
  }

  void showWorksheets(Context& context, Rect& column) {
    ui::Ui& ui = context.ui;
    dialogNote(ui, column,
               "Each variant has its own numbers and starts a new page. Everything is black and white, ready for the "
               "photocopier. For a PDF, choose it when you print.",
               12);
    showVariants(ui, column);
    Rect row = column.cutTop(ui::controlHeight, 8);
    ui::label(ui, row.cutLeft(72), "Paper", {14, ui.palette().ink});
    if (const auto paper = ui::segmented(ui, row.cutLeft(180), "Paper size", {{"A4"}, {"Letter"}},
                                         std::to_underlying(options_.paper))) {
      options_.paper = static_cast<learn::ExportOptions::Paper>(*paper);
    }
    const auto offerSwitch = [&](const std::string& label, bool& on) {
      on = ui::toggle(ui, column.cutTop(30, 2), label, on).value_or(on);
    };
    offerSwitch("Leave room for working", options_.roomForWorking);
    offerSwitch("Put worked steps in the key", options_.workedSteps);
    column.cutTop(10);
    showPrintable(ui, column, ExportRequest::Kind::worksheets, "sheets");
    showPrintable(ui, column, ExportRequest::Kind::answerKey, "the key");
  }

  bool saveButton(ui::Ui& ui, Rect& column, const std::string& label) const {
    column.cutTop(4);
    return ui::button(ui, column.cutTop(ui::controlHeight, 8),
                      {label, icon::download, false, ui::Button::Look::primary, {}, assignment_.items.empty()});
  }

  static void showSteps(ui::Ui& ui, Rect& column, const std::vector<std::string>& steps) {
    for (std::size_t index = 0; index < steps.size(); ++index) {
      ui::paragraph(ui, column, fmt::format("{} {}", text::strong(fmt::format("{}.", index + 1)), steps[index]),
                    {14, ui.palette().ink}, 6);
    }
    column.cutTop(6);
  }

  void showMoodle(Context& context, Rect& column) {
    ui::Ui& ui = context.ui;
    dialogNote(ui, column,
               "Questions for Moodle's own quizzes, with their figures, tied answers, hints and feedback on common "
               "mistakes. Challenges are left out, as only Shoal can check them.",
               12);
    showSteps(ui, column,
              {"In the course's question bank, choose Import, then Moodle XML format.",
               "Each question becomes a category of its variants. Add a random question from each to a quiz."});
    showVariants(ui, column);
    if (saveButton(ui, column, "Save Moodle XML")) place(ExportRequest::Kind::moodle, "-moodle.xml");
  }

  void showScorm(Context& context, Rect& column) {
    ui::Ui& ui = context.ui;
    dialogNote(ui, column,
               "The whole assignment, with Shoal inside, for Moodle, Canvas, Blackboard or any course site that takes "
               "SCORM 1.2.",
               12);
    showSteps(ui, column,
              {"Add a SCORM activity to the course, and upload the zip as it is.",
               "Students need no name or file: the site says who they are, keeps their place, and gets their score out "
               "of 100."});
    dialogNote(ui, column,
               "The student's browser works out the score, so this is for practice and homework, not for exams.");
    if (!saveButton(ui, column, "Save SCORM package")) return;
    clearOutcome();
    send(context.host, "saveScorm", "-scorm.zip", {{{"manifest", learn::scormManifest(assignment_)}}, *stored_});
  }

  void send(Host& host, const char* topic, const std::string& ending, Message message) {
    const std::string name = fileNameFor(assignment_.title, ending);
    message.data["name"] = name;
    const std::string success =
        ending.empty() ? "If no print window opened, save the page instead." : fmt::format("Saved as {}.", name);
    sending_ = host.request(topic, message, [this, success](const Message& reply) {
      problem_ = reply.data.value("error", "");
      if (problem_.empty()) outcome_ = success;
    });
  }

  void followOrder(Context& context, Rect& column) {
    if (!order_) return;
    job_.update(context.host, order_->request);
    if (job_.busy()) {
      Rect row = column.cutTop(ui::controlHeight, 8);
      const bool cancelled = buttonAtRight(context.ui, row, {"Cancel"});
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

  void showOutcome(ui::Ui& ui, Rect& column) const {
    dialogProblem(ui, column, problem_);
    if (!order_) dialogOutcome(ui, column.cutTop(ui::controlHeight, 8), outcome_);
    for (const std::string& note : notes_) dialogNote(ui, column, note, 6);
    if (assignment_.items.empty()) dialogNote(ui, column, "Add a question to the assignment first.");
  }

  learn::Assignment assignment_;
  std::shared_ptr<const std::string> stored_;
  learn::ExportOptions options_;
  int tab_ = 0;
  double height_ = usualHeight;

  std::optional<Order> order_;
  Job<ExportRequest> job_;
  Host::Call sending_;
  std::string outcome_;
  std::string problem_;
  std::vector<std::string> notes_;
};

PaperDialog::PaperDialog() = default;
PaperDialog::~PaperDialog() = default;

void PaperDialog::open(learn::Assignment assignment) { content_ = std::make_unique<Content>(std::move(assignment)); }

void PaperDialog::show(Context& context) {
  if (content_ && !content_->show(context)) content_.reset();
}

}  // namespace shoal
