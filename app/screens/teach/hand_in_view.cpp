#include "app/screens/teach/hand_in_view.hpp"

#include "app/model/files/names.hpp"
#include "app/narration/text.hpp"
#include "app/screens/teach/parts.hpp"

namespace shoal::teach {
namespace {

std::string whatIsOpen(const std::vector<Standing>& standings) {
  std::vector<std::string> open;
  for (std::size_t index = 0; index < standings.size(); ++index) {
    if (!standings[index].finished) open.push_back(std::to_string(index + 1));
  }
  if (open.empty()) return "You have finished every question.";
  return fmt::format("{} An answer counts only once you have pressed the button under it.",
                     text::strong(open.size() == 1 ? fmt::format("Question {} is not finished.", open[0])
                                                   : fmt::format("Questions {} are not finished.", text::list(open))));
}

std::string marksInWords(const learn::Submission& submission) {
  if (!submission.showsMarks()) return {};
  return fmt::format("You have {} of {}. Open a finished question above to see its working.",
                     text::strong(learn::pointsText(submission.points())),
                     text::count(submission.assignment().points(), "point"));
}

const char* afterHandingIn(const learn::Submission& submission) {
  if (submission.canReopen()) return "You can go back afterwards, and hand in again.";
  return submission.assignment().feedback == learn::Feedback::never
             ? "You can hand in only once, and cannot change your answers afterwards."
             : "Handing in shows the answers, so you cannot change yours afterwards.";
}

}  // namespace

void HandInView::showResult(Context& context, Rect& column, const learn::Submission& submission) {
  ui::Ui& ui = context.ui;
  const bool inCourse = submission.isInCourse();
  if (!std::exchange(asked_, true)) {
    marks_ = marksInWords(submission);
    coding_ =
        context.host.request("makeCode", {.bytes = storedResult(submission.result())}, [this](const Message& reply) {
          code_ = reply.data.value("code", "");
          problem_ = reply.data.value("error", "");
        });
  }
  ui::title(ui, column, inCourse ? "Handed in" : "Now send it to your teacher", 22, "hand in");
  ui::status(ui, column,
             inCourse ? "Your result goes to the course site. You can keep a copy of it too."
                      : fmt::format("{} Save the file or copy the code, and send it as your teacher asked.",
                                    text::strong("Shoal sends nothing.")),
             bodyStyle(ui), 12);
  ui::problem(ui, column, problem_);
  const Look look = inCourse ? Look::outlined : Look::primary;
  ui::ButtonRows buttons(ui, column);
  if (buttons.add({.label = "Save the result file", .icon = icon::download, .look = look, .disabled = code_.empty()})) {
    const learn::Result result = submission.result();
    const std::string title = asName(result.title);
    sharer_.save(context.host, "saveFile", fileNameFor(result.student, "-" + fileNameFor(title, ".txt")),
                 fmt::format("{}\n{}\nHand in this file as it is.\n\n{}", title, result.who(), code_));
  }
  if (buttons.add({.label = "Copy the code", .icon = icon::copy, .disabled = code_.empty()}))
    sharer_.copy(context.host, code_);
  if (!sharer_.outcome.empty()) ui::outcome(ui, column.cutTop(20), sharer_.outcome);
  column.cutTop(8);
  ui::paragraph(ui, column, marks_, bodyStyle(ui), 14);
  ui::textArea(ui, column.cutTop(120, 14), "Result code", code_);
}

HandInView::Pressed HandInView::show(Context& context, Rect& column, const learn::Submission& submission,
                                     const std::vector<Standing>& standings, bool isPreview) {
  ui::Ui& ui = context.ui;
  if (!submission.isHandedIn()) {
    ui::title(ui, column, "Ready to hand in?", 22, "hand in");
    ui::status(ui, column, whatIsOpen(standings), bodyStyle(ui), 12);
    plainLines(ui, column, submission.assignment().instructions);
    ui::note(ui, column, afterHandingIn(submission), 14);
    const bool pressed = ui::ButtonRows(ui, column).add({"Hand in now", icon::send, false, Look::primary});
    return pressed ? Pressed::handIn : Pressed::nothing;
  }
  showResult(context, column, submission);
  ui::ButtonRows buttons(ui, column);
  Pressed pressed = Pressed::nothing;
  if (submission.canReopen() && buttons.add({"Go back to my answers", icon::undo2})) pressed = Pressed::reopen;
  if (!submission.isInCourse() && buttons.add({"Leave", icon::logOut})) pressed = Pressed::leave;
  if (isPreview) {
    ui::note(ui, column, "A preview is not saved. To try marking, paste this code under “Mark results”.");
  } else if (!submission.isInCourse() && context.store.problem().empty()) {
    ui::note(ui, column, "Your work stays here. Your name and secret word bring back this page.");
  }
  return pressed;
}

}  // namespace shoal::teach
